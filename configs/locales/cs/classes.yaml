# Several classes.

column:
  class: Třída
  hand_till: Celková AUC ({ci})
  vus: Objem pod plochou ({ci})
  second_class: Druhá třída při
  third_class: Třetí třída při
  called_rightly: "{name}, správně"
  class_group: "{name} (n~=~{n})"

finding:
  overall: U~markeru {marker} činila celková plocha pod ROC křivkou (AUC) {auc}.
  overall_meaning: >-
    Celková AUC je podíl správně seřazených dvojic pacientů ze dvou různých tříd, zprůměrovaný přes dvojice tříd.
  overall_model: Model „{model}“ dosáhl po křížové validaci celkové AUC {validated}.

methods:
  classes: Sloupec „{column}“ určoval třídy {classes}, v~tomto pořadí.
  class_pairs: >-
    Každá třída byla porovnána se všemi ostatními dohromady (první s~obráceným směrem) a~s~každou předchozí třídou.
    Celková AUC je průměr přes dvojice tříd {@hand2001}.
  vus: >-
    Objem pod ROC plochou {@nakas2004} byl vypočten z~pořadí a~dvojice prahů byla zvolena tak, aby maximalizovala součet
    tří podílů správně zařazených pacientů {@nakas2010}.
  unordered_classes: >-
    Každá třída byla porovnána se všemi ostatními dohromady i~s~každou zvlášť. U~jednotlivého markeru byly třídy
    seřazeny podle jeho hodnot; celková AUC je průměr přes dvojice tříd {@hand2001}, se Scheffého intervalem, který tuto
    volbu zohledňuje.

tables:
  overall:
    lead: Tabulka {table} shrnuje výsledky každého markeru napříč všemi třídami.
    caption: Diskriminační schopnost napříč všemi třídami
    note: Náhodě odpovídá celková AUC 0,5 a~u~tří tříd objem 1/6.
  class_pairs:
    lead: Tabulka {table} porovnává třídy po dvojicích.
    caption: AUC pro jednotlivé dvojice tříd
    note: Případy tvoří třída uvedená jako první.
  against_rest:
    lead: Tabulka {table} porovnává každou třídu se všemi ostatními.
    caption: AUC pro každou třídu proti ostatním
    note: Prostřední třída může mít AUC blízkou 0,5 nebo nižší.
  class_cutoffs:
    lead: Tabulka {table} uvádí prahovou hodnotu pro každé z~těchto srovnání.
    caption: Prahové hodnoty mezi třídami
    note: Případy tvoří třída uvedená jako první.
  cutoff_pairs:
    lead: Dva prahy rozdělují pacienty do všech tří tříd najednou (tabulka {table}).
    caption: Dvojice prahových hodnot pro tři třídy
    note: V~závorkách jsou intervaly spolehlivosti na hladině {level}, které nezohledňují volbu prahů.
  class_comparisons:
    lead: Tabulka {table} porovnává markery.
    caption: Rozdíly mezi AUC markerů
    note: DeLongův párový test s~korekcí v~rámci každého srovnání tříd.

classes:
  against_rest: "{name} vs. ostatní"
  together: Jeden marker pro každou třídu
  first_reversed: U~první třídy je směr obrácen.

figures:
  class_curves:
    lead: Každá dvojice tříd má vlastní křivku ({where}).
    caption: ROC křivky pro jednotlivé dvojice tříd
    note: Případy tvoří třída uvedená jako první.
  apparent_class_curves:
    caption: ROC křivky pro jednotlivé dvojice tříd
    note: Případy tvoří třída uvedená jako první. Křivky modelu jsou zdánlivé.

summary:
  patients_in_classes: "{patients} ({sizes})"

clustered:
  summary:
    patients_in_classes: "{patients}; jednotek celkem {n} ({sizes})"
