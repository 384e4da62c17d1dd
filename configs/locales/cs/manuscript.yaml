# The paper's own text.

manuscript:
  kind: Rukopis
  section:
    abstract: Do abstraktu
    analysis: Statistická analýza
    results: Výsledky
    limitations: K~omezením studie
    references: Literatura
    tables: Tabulky
    figures: Obrázky
  patients: Počet analyzovaných pacientů byl {patients}.
  left_out: 'Do této analýzy nebyli zahrnuti: {reasons}.'
  horizon: Přesnost byla hodnocena pro události {scope}.
  auc_of:
    unbiased: U~testu {test} byla AUC {auc}.
    cross_validated: Model „{test}“ měl křížově validovanou AUC {auc}.
    apparent: Model „{test}“ měl zdánlivou AUC {auc}, bez křížové validace.
    selection: Po korekci na výběr byla u~testu {test} AUC {auc}.
  difference: Rozdíl AUC ({first} minus {second}) byl {difference}.
  cv_difference: Křížově validovaný rozdíl AUC ({first} minus {second}) byl {difference}.
  tested_difference: Rozdíl AUC ({first} minus {second}) byl {difference}; {p}.
  adjusted_difference: Rozdíl AUC ({first} minus {second}) byl {difference}; po korekci {p}.
  harrell: Za celou dobu sledování byl Harrellův index C pro „{test}“ {value}.
  cv_harrell: Za celou dobu sledování byl Harrellův index C pro „{test}“ po křížové validaci {value}.
  slope: Kalibrační směrnice pro „{test}“ byla {slope}.
  cv_slope: Křížově validovaná kalibrační směrnice pro „{test}“ byla {slope}.
  see:
    flow: Obrázek {figure} ukazuje tok účastníků.
    patients: Tabulka {table} popisuje pacienty.
    left_out: Tabulka {table} srovnává analyzované pacienty s~vyřazenými pro chybějící hodnoty.
    accuracy: Hlavní výsledky uvádí tabulka {table} a~obrázek {figure}.
    model: Tabulka {table} uvádí koeficienty modelu „{model}“.
    risks: Obrázek {figure} ukazuje, jak předpovězená rizika obstála.
    over_time: Obrázek {figure} ukazuje riziko v~čase na obou stranách hraniční hodnoty.
    details: Další výsledky jsou v~příloze ({where}).
    subgroups: Výsledky v~podskupinách jsou v~příloze ({where}).
  supplement:
    table: tabulka~{numbers}
    tables: tabulky~{numbers}
  accuracy_caption: Přesnost testů
  classes_caption: Rozlišení mezi třídami
  curves_caption: Křivky ROC (receiver operating characteristic)
  risks_caption: Kalibrace a~rozhodovací křivka
  risks_note: 'Vlevo: pozorované a~předpovězené riziko. {calibration} Vpravo: čistý přínos. {decision}'
  flow_note: Zobrazen je test {test}.
  auc: AUC
  developed_in: Ve vývojovém souboru byl počet pacientů {patients}.
  fewer: Údaj vychází z~úplných výsledků (n~=~{size}).
  apparent: Tyto dvě hodnoty jsou zdánlivé a~u~nových pacientů budou pravděpodobně nižší.
  validated_too: Pro „{test}“ byla {auc}.
  size: Celkem n
  note:
    censoring: Celkový počet nezahrnuje pacienty cenzorované před tímto časem; odhady je zohledňují vážením.
    equation: Lineární prediktor modelu je {equation}.
    auc: AUC, plocha pod křivkou ROC.
    ppv: PPV a~NPV, pozitivní a~negativní prediktivní hodnota.
    lr_positive: LR+ a~LR−, pozitivní a~negativní věrohodnostní poměr.
  measure:
    sensitivity: Senzitivita
    specificity: Specificita
    ppv: PPV
    npv: NPV
    lr_positive: LR+
    lr_negative: LR−
agreement:
  manuscript:
    accuracy_caption: Shoda se srovnávacím testem
    measure:
      sensitivity: Pozitivní shoda
      specificity: Negativní shoda
