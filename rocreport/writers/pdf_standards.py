"""What WeasyPrint's PDF/A-3b lacks: the identifier of PDF/UA-1, and fonts that carry no time of day."""

import io
from typing import Any

from fontTools.ttLib import TTFont

# PDF/A admits a property of another standard only with a description of its schema.
_ACCESSIBLE = b"""
<rdf:Description rdf:about="" xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/" pdfuaid:part="1"/>
<rdf:Description rdf:about=""
  xmlns:pdfaExtension="http://www.aiim.org/pdfa/ns/extension/"
  xmlns:pdfaSchema="http://www.aiim.org/pdfa/ns/schema#"
  xmlns:pdfaProperty="http://www.aiim.org/pdfa/ns/property#">
<pdfaExtension:schemas><rdf:Bag><rdf:li rdf:parseType="Resource">
<pdfaSchema:schema>PDF/UA identification</pdfaSchema:schema>
<pdfaSchema:namespaceURI>http://www.aiim.org/pdfua/ns/id/</pdfaSchema:namespaceURI>
<pdfaSchema:prefix>pdfuaid</pdfaSchema:prefix>
<pdfaSchema:property><rdf:Seq><rdf:li rdf:parseType="Resource">
<pdfaProperty:name>part</pdfaProperty:name>
<pdfaProperty:valueType>Integer</pdfaProperty:valueType>
<pdfaProperty:category>internal</pdfaProperty:category>
<pdfaProperty:description>The part of ISO 14289 that the file follows</pdfaProperty:description>
</rdf:li></rdf:Seq></pdfaSchema:property>
</rdf:li></rdf:Bag></pdfaExtension:schemas>
</rdf:Description>
"""


def declare_accessible(pdf: Any) -> None:
    """Adds the identifier to the metadata of a pydyf.PDF."""
    metadata = _referred_to(pdf, pdf.catalog["Metadata"])
    metadata.stream = [part.replace(b"</rdf:RDF>", _ACCESSIBLE + b"</rdf:RDF>") for part in metadata.stream]


def undate_fonts(pdf: Any) -> None:
    """Where fontTools has cut a font down, as it does without harfbuzz-subset, it has stamped the time on it."""
    descriptors = [entry for entry in pdf.objects if isinstance(entry, dict) and entry.get("Type") == "/FontDescriptor"]
    references = {entry[key] for entry in descriptors for key in ("FontFile2", "FontFile3") if key in entry}
    for reference in references:
        embedded = _referred_to(pdf, reference)
        font = TTFont(io.BytesIO(embedded.stream[0]), fontNumber=0, recalcTimestamp=False, recalcBBoxes=False)
        font["head"].modified = font["head"].created
        saved = io.BytesIO()
        font.save(saved)
        embedded.stream = [saved.getvalue()]
        if "Length1" in embedded.extra:
            embedded.extra["Length1"] = len(saved.getvalue())


def _referred_to(pdf: Any, reference: bytes) -> Any:
    return pdf.objects[int(reference.split()[0])]
