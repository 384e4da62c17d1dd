# This Czech translation is model-written; no native speaker has reviewed it.
# en.yaml explains the notation. The terms follow WikiSkripta's article "ROC křivka".
# A label cannot be declined, so it follows a noun that can ("markeru {marker}") or stands beside a colon.
# No "z", "v" or "s" stands directly before a placeholder, since it might have to be "ze", "ve" or "se".
# {level} is the noun ("95 %"); the adjective ("95%") is in {ci}.
# common.figures is in lower case, since {where} always stands in brackets within a sentence.

code_page: cp1250
list_style: cs

number:
  percent: "{value}~%"
  span: "{low} až {high}"
  ci: "{percentage}%~IS"
  estimate: "{value} ({ci} {limits})"

common:
  others: {one: "{n} další", few: "{n} další", other: "{n} dalších"}
  quoted: "„{text}“"
  figures:
    one: obrázek {numbers}
    few: obrázky {numbers}
    other: obrázky {numbers}

document:
  title: ROC analýza

writer:
  kind: Zpráva o~diagnostické přesnosti
  table: Tabulka
  figure: Obrázek
  contents: Obsah
  lower_limit: dolní mez
  upper_limit: horní mez
  detail: podrobnosti
  page: s.
  continued: pokračování

section:
  summary: Souhrn
  primer: Jak číst tuto zprávu
  methods: Metody
  participants: Soubor pacientů
  discrimination: Diskriminační schopnost
  cutoffs: Prahové hodnoty
  accuracy: Přesnost
  comparisons: Srovnání
  combination: Kombinace
  clinical_use: Klinické využití
  coordinates: Souřadnice ROC křivek
  stard: Kontrolní seznam STARD 2015
  provenance: Původ dat
  claims: Kontrola publikovaných hodnot
  calibration: Kalibrace
  horizons: Výsledky v~čase
  classes: Více tříd
  subgroups: Podskupiny
  validation: Externí validace
  screen: Screening všech markerů

measure:
  sensitivity: Senzitivita
  specificity: Specificita
  false_negative_rate: Míra falešné negativity
  false_positive_rate: Míra falešné pozitivity
  ppv: Prediktivní hodnota pozitivního testu
  npv: Prediktivní hodnota negativního testu
  accuracy: Přesnost
  lr_positive: Pozitivní věrohodnostní poměr
  lr_negative: Negativní věrohodnostní poměr
  odds_ratio: Diagnostický poměr šancí
  youden: Youdenův index

measure_short:
  sensitivity: Senzitivita
  specificity: Specificita
  ppv: PPV
  npv: NPV

# Swets's grades describe the accuracy (feminine), and WikiSkripta's the test (masculine).
grade:
  not_informative: Neinformativní
  low: Nízká
  moderate: Střední
  high: Vysoká
  perfect: Dokonalá
  fair: Oprávněný
  good: Dobrý
  very_good: Velmi dobrý
  excellent: Vynikající

# In the accusative, for discrimination.note.
auc_method:
  logit_score: vnější meze logitového a~skórového intervalu
  logit: logitový interval
  score: Newcombeův skórový interval
  wald: Waldův interval
  hanley_mcneil: interval podle Hanleyho a~McNeila
  bootstrap: percentilový bootstrapový interval

origin:
  prespecified: práh stanovený předem
  youden: práh odvozený z~dat podle Youdenova indexu
  apparent: "{origin}; zdánlivé hodnoty"
  closest_to_corner: práh odvozený z~dat, nejblíže rohu
  equal_sensitivity_specificity: práh odvozený z~dat pro stejnou senzitivitu a~specificitu
  max_accuracy: práh odvozený z~dat pro nejvyšší přesnost
  least_cost: práh odvozený z~dat pro nejnižší náklady
  min_sensitivity: práh odvozený z~dat pro senzitivitu alespoň {target}
  min_specificity: práh odvozený z~dat pro specificitu alespoň {target}

column:
  marker: Marker
  test: Test
  model: Model
  measure: Ukazatel
  term: Člen
  comparison: Srovnání
  result: Výsledek testu
  cases: Případy
  controls: Kontroly
  cases_group: S~onemocněním (n~=~{n})
  controls_group: Bez onemocnění (n~=~{n})
  present: S~onemocněním
  absent: Bez onemocnění
  total: Celkem
  missing: Chybí
  median: Medián (kvartily)
  auc: AUC ({ci})
  apparent_auc: Zdánlivá AUC ({ci})
  cv_auc: AUC po křížové validaci (přibližný {ci})
  first_auc: První AUC
  second_auc: Druhá AUC
  se: SE
  p: p
  p_adjusted: p (Holm)
  wald: Waldův {ci}
  grade_swets: Přesnost (Swets)
  grade_wikiskripta: Test (WikiSkripta)
  positive_if: Pozitivní při
  positive_at: Práh~{operator}
  positive_risk: Práh rizika~{operator}
  with_interval: "{measure} ({ci})"
  fraction: n/N
  estimate: Odhad ({ci})
  threshold_interval: "{ci} prahu"
  apparent: Bez korekce
  corrected: Po korekci ({ci})
  validated: Po validaci
  difference: Rozdíl ({ci})
  gain: Rozdíl AUC
  coefficient: Koeficient
  odds_ratio: Poměr šancí ({ci})
  per: Přírůstek
  added_value: Přínos,~p
  prevalence: Prevalence
  characteristic: Charakteristika
  summary: Medián (kvartily) nebo n~(%)
  item: Bod
  topic: Co uvést
  status: Stav
  where: Kde, nebo odpověď autorů
  true_positives: Senzitivita (skutečně~pozitivní)
  false_positives: 1~−~specificita (falešně~pozitivní)
  youden: Youdenův index
  address: Výsledek
  printed: Publikováno
  computed: Vypočteno
  verdict: Závěr
  partial: Parciální AUC ({ci})
  standardised: Standardizovaná ({ci})
  rule_out: Vyloučeno při
  rule_in: Potvrzeno při
  cases_inside: Případy v~zóně
  controls_inside: Kontroly v~zóně
  share_inside: Celkem v~zóně ({ci})
  likelihood_ratio: Věrohodnostní poměr ({ci})
  indeterminate: Nejednoznačné
  worst_case: Nejhorší scénář
  best_case: Nejlepší scénář
  one_sided_p: Jednostranné p
  non_inferiority: Noninferiorita
  bootstrap_auc: AUC po korekci (bootstrap)
  bootstrap_slope: Sklon po korekci (bootstrap)
  calibration_intercept: Absolutní člen ({ci})
  slope: Sklon ({ci})
  brier: Brierovo skóre ({ci})
  tp: Zachycení (skutečně~pozitivní)
  fn: Přehlédnutí (falešně~negativní)
  fp: Plané poplachy (falešně~pozitivní)
  tn: Bez nálezu (skutečně~negativní)
  net_benefit: Čistý přínos ({ci})
  treat_all: Léčit všechny
  over_smaller: Zisk
  horizon: Horizont
  events: Dosud událostí
  censored: Cenzorováno dříve
  at_risk: Dosud v~riziku
  class: Třída
  measured: Pacienti
  subgroup: Podskupina
  own_cutoff: Vlastní práh
  set: Pacienti
  hand_till: Celková AUC ({ci})
  vus: Objem pod plochou ({ci})
  second_class: Druhá třída při
  third_class: Třetí třída při
  called_rightly: "{name}, správně"
  rank: Pořadí
  fdr: FDR

note:
  abbreviations: AUC – plocha pod ROC křivkou; IS – interval spolehlivosti.
  predictive_abbreviations: IS – interval spolehlivosti; PPV a~NPV – prediktivní hodnota pozitivního a~negativního testu.
  brackets: V~závorkách jsou intervaly spolehlivosti na hladině {level}.
  data_driven: "*~Prahová hodnota zvolená na těchto datech."
  apparent_model: "†~Zdánlivá hodnota: model byl odhadnut na týchž pacientech."
  selection: Tabulka uvádí jen výběr ({n} z~celkem {total}); úplné výsledky jsou v~dalších oddílech.

summary:
  term:
    question: Otázka
    condition: Onemocnění
    reference: Referenční standard
    patients: Pacienti
  question:
    one: Jak dobře odliší {tests} pacienty s~onemocněním od pacientů bez něj?
    few: Jak dobře odliší {tests} pacienty s~onemocněním od pacientů bez něj?
    other: Jak dobře odliší {tests} pacienty s~onemocněním od pacientů bez něj?
  question_many:
    one: Jak dobře odliší {n} marker pacienty s~onemocněním od pacientů bez něj?
    few: Jak dobře odliší {n} markery pacienty s~onemocněním od pacientů bez něj?
    other: Jak dobře odliší {n} markerů pacienty s~onemocněním od pacientů bez něj?
  patients: "{n}, z~toho {cases} ({share}) s~onemocněním a~{controls} bez něj"
  pointer: Viz tabulku {table} a~obrázek {figure}.
  caption: Hlavní výsledky
  cases_and_controls: "{n}, z~toho {cases} s~onemocněním a~{controls} bez něj; skupiny byly vybrány odděleně"
  question_classes: Jak dobře odliší {tests} jednotlivé třídy?

finding:
  auc: U~markeru {marker} činila plocha pod ROC křivkou (AUC) {auc}.
  highest_auc: "Největší plochu pod ROC křivkou (AUC) měl samostatně marker {marker}: {auc}."
  meaning_higher: >-
    Porovnáme-li tedy {pairs} dvojic pacientů, vždy jednoho s~onemocněním a~jednoho bez něj, u~{right} z~nich má vyšší
    hodnotu nemocný pacient.
  meaning_lower: >-
    Porovnáme-li tedy {pairs} dvojic pacientů, vždy jednoho s~onemocněním a~jednoho bez něj, u~{right} z~nich má nižší
    hodnotu nemocný pacient.
  may_be_chance: Interval zahrnuje hodnotu 0,5, která odpovídá pouhé náhodě.
  at_cutoff: >-
    Při prahu {rule} byl test {test} mezi pacienty s~onemocněním pozitivní u~{tp} z~celkem {cases}
    (senzitivita {sensitivity}) a~mezi ostatními negativní u~{tn} z~celkem {controls} (specificita {specificity}).
  counts: >-
    Test {test} byl mezi pacienty s~onemocněním pozitivní u~{tp} z~celkem {cases} (senzitivita {sensitivity}) a~mezi
    ostatními negativní u~{tn} z~celkem {controls} (specificita {specificity}).
  predictive: >-
    Při prevalenci v~tomto souboru ({prevalence}) činil u~testu {test} podíl správných výsledků {ppv} mezi
    pozitivními a~{npv} mezi negativními.
  pair_differs: Marker {first} měl vyšší AUC než marker {second} ({p}).
  pair_unclear: >-
    Data neprokazují rozdíl mezi AUC markerů {first} a~{second} ({p}); neplyne z~toho však, že jsou shodné.
  some_differ: Po korekci na mnohonásobné testování se AUC lišily u~{n} z~celkem {total} srovnání.
  all_differ: Po korekci na mnohonásobné testování se AUC lišily ve všech {total} srovnáních.
  none_differ: >-
    Po korekci na mnohonásobné testování neprokázalo rozdíl AUC žádné z~celkem {total} srovnání; neplyne z~toho
    však, že jsou markery rovnocenné.
  model: >-
    Model „{model}“ dosáhl AUC {apparent} u~pacientů, na nichž byl odhadnut, a~{validated} při křížové validaci, která
    lépe ukazuje, co čekat u~nových pacientů.
  model_unvalidated: >-
    Model „{model}“ dosáhl AUC {apparent} u~pacientů, na nichž byl odhadnut. Pro křížovou validaci jich bylo příliš
    málo.
  horizon: Tyto výsledky se týkají událostí {scope}.
  validation: "{score}: u~pacientů validačního souboru (n~=~{n}) činila AUC bez nového odhadu parametrů {auc}."
  overall: U~markeru {marker} činila celková plocha pod ROC křivkou (AUC) {auc}.
  overall_meaning: >-
    Celková AUC je podíl správně seřazených dvojic pacientů ze dvou různých tříd, zprůměrovaný přes dvojice tříd.
  screen: >-
    Počet prověřených markerů: {total}. Při podílu falešných objevů {rate} je počet markerů s~AUC nad 0,5 roven {above}
    a~s~AUC pod 0,5 roven {below}.
  selection: >-
    Nejlepší markery (celkem {top}) měly průměrnou AUC {seen}, každý ve svém směru. Křížová validace připisuje výběru
    {optimism}, takže u~nových pacientů lze očekávat asi {expected}.

caution:
  auc_below_half: >-
    {names}: AUC je nižší než 0,5. Nejde-li o~náhodu, nabízejí se dvě příčiny: pro onemocnění svědčí opačný konec
    stupnice (údaj „direction“ ve studii), nebo je diagnóza kódována obráceně (údaj „positive“). Analýza nic
    neobracela.
  constant_marker: >-
    {names}: všichni pacienti mají stejnou hodnotu, takže je nelze rozlišit. Interval ani p-hodnota se neuvádějí.
  too_few: >-
    {names}: v~jedné ze dvou skupin je příliš málo pacientů, takže interval ani p-hodnotu nelze určit.
  perfect_separation: >-
    {names}: obě skupiny se vůbec nepřekrývají. To se u~nových pacientů potvrdí jen zřídka; řiďte se intervalem
    a~ověřte, že diagnóza byla stanovena bez znalosti tohoto výsledku.
  interval_disagrees: >-
    Zda interval AUC zahrnuje 0,5, závisí na metodě. Výchozí metoda, která je u~malých souborů spolehlivější, vede
    k~opačnému závěru: {names}.
  separation: >-
    {names}: markery třídí část pacientů nebo všechny bez chyby, takže běžná logistická regrese nemá řešení. Byla
    použita Firthova metoda; velikost poměrů šancí je velmi nejistá.
  small_sample_cases:
    one: Onemocnění měl jen {n} pacient, odhady jsou proto nepřesné. Posuzujte je vždy spolu s~intervalem.
    few: Onemocnění měli jen {n} pacienti, odhady jsou proto nepřesné. Posuzujte je vždy spolu s~intervalem.
    other: Onemocnění mělo jen {n} pacientů, odhady jsou proto nepřesné. Posuzujte je vždy spolu s~intervalem.
  small_sample_controls:
    one: Bez onemocnění byl jen {n} pacient, odhady jsou proto nepřesné. Posuzujte je vždy spolu s~intervalem.
    few: Bez onemocnění byli jen {n} pacienti, odhady jsou proto nepřesné. Posuzujte je vždy spolu s~intervalem.
    other: Bez onemocnění bylo jen {n} pacientů, odhady jsou proto nepřesné. Posuzujte je vždy spolu s~intervalem.
  data_driven_cutoff: >-
    Prahová hodnota zvolená na těchto datech mívá u~nových pacientů horší výsledky. Před klinickým použitím ji ověřte
    na jiném souboru.
  many_missing: >-
    {names}: výsledek chybí u~více než desetiny pacientů. Pokud se tito pacienti liší od ostatních, jsou odhady
    zkreslené.
  one_group: >-
    {names}: četnosti zahrnují jen pacienty s~onemocněním, nebo jen pacienty bez něj. Ukazatele, které vyžadují obě
    skupiny, nelze určit.
  sparse_model: >-
    {names}: v~menší skupině připadá na jeden prediktor méně než deset pacientů, takže by se koeficienty mezi soubory
    značně lišily.
  one_result: >-
    {names}: všichni pacienti mají stejný výsledek testu, takže jedna prediktivní hodnota a~některé poměry nejsou
    definovány.
  tied_cutoffs: >-
    {names}: několik prahových hodnot je stejně dobrých. Použita byla ta s~nejvyšší senzitivitou.
  identical_ranks: >-
    {names}: oba markery řadí pacienty s~onemocněním vůči pacientům bez něj stejně. AUC jsou shodné a~není co testovat.
  no_variance: >-
    {names}: rozdíl je u~všech pacientů stejný, takže nelze určit jeho směrodatnou chybu ani jej testovat.
  detection_limit: >-
    {names}: některé výsledky leží mimo meze stanovení. Byly ponechány a~v~pořadí zařazeny těsně za příslušnou mez.
  case_control: >-
    Případy a~kontroly byly vybrány odděleně, takže prevalence v~souboru o~ničem nevypovídá. Ukazatele, které na ní
    závisejí, jsou vynechány, nebo uvedeny při zadané prevalenci. Toto uspořádání navíc přesnost obvykle nadhodnocuje.
  agreement: >-
    Srovnává se s~jiným testem, nikoli s~referenčním standardem. Hodnoty vyjadřují shodu, ne přesnost: kde se testy
    rozcházejí, může se mýlit kterýkoli z~nich.
  indeterminate: >-
    {names}: některé výsledky byly nejednoznačné. Hlavní ukazatele je nezahrnují, což test nadhodnocuje; uveden je
    i~nejlepší a~nejhorší scénář.
  open_limit: >-
    {names}: pacientů je příliš málo k~určení obou mezí intervalu prahové hodnoty. Kde je uvedeno „bez meze“, může mez
    ležet kdekoli mimo rozsah dat.
  no_grey_zone: "{names}: prahy pro vyloučení a~potvrzení onemocnění se překrývají, takže mezi nimi není šedá zóna."
  no_binormal: >-
    {names}: binormální křivku nebylo možné odhadnout, protože překryv obou skupin je příliš malý nebo příliš
    jednoduchý.
  no_omnibus: >-
    Markery nebylo možné testovat všechny najednou. Buď má všechny výsledky příliš málo pacientů na spolehlivý test,
    nebo markery řadí pacienty stejně.
  extreme_risks: >-
    {names}: některá rizika jsou přesně 0 nebo 1. Do Brierova skóre se započítávají, nemají však logit, a~proto
    nevstupují do odhadu absolutního členu a~sklonu.
  no_slope: >-
    {names}: kalibrační sklon nelze určit, protože rizika jsou všechna stejná, nebo obě skupiny zcela oddělují.
  small_validation: Jedna skupina validačního souboru má méně než 30 pacientů, odhady v~něm jsou proto nepřesné.
  competing_events: >-
    Jako cenzorování se počítá více než jeden stav. Je-li některý z~nich konkurující událostí, například úmrtím z~jiné
    příčiny, vycházejí rizika příliš vysoká; prediktivní hodnoty se proto neuvádějí.
  subgroup_missing: >-
    {names}: u~některých pacientů hodnota chybí. Započítávají se do celého souboru, ale do žádné podskupiny.
  clusters_span_levels: >-
    {names}: někteří pacienti mají jednotky ve více kategoriích, takže kategorie nejsou nezávislé a~rozdíly mezi nimi se
    netestují.
  selected_markers: >-
    Podrobně popsané markery byly vybrány jako nejlepší z~mnoha, což nadhodnocuje jejich AUC, intervaly i~výsledky při
    prahových hodnotách. Ověřte je u~nových pacientů.
  untested_markers: Některé markery jsou konstantní nebo mají v~jedné skupině příliš málo výsledků. Jsou uvedeny na konci, bez p-hodnoty.
  selecting_model: >-
    Markery ({names}) byly vybrány na těchto datech. Zohledňují to jen křížově validované hodnoty; hodnoty bez korekce
    mohou být výrazně nadhodnocené.

methods:
  references: Literatura
  head:
    participants: Data.
    discrimination: Diskriminační schopnost.
    cutoffs: Prahové hodnoty.
    accuracy: Ukazatele přesnosti.
    comparisons: Srovnání.
    combination: Kombinace.
    software: Software.
    risks: Predikovaná rizika a~klinické využití.
    parts: Další analýzy.
  counts: "{tests}: výsledky byly zadány jako četnosti v~kontingenční tabulce 2~×~2."
  outcome: >-
    Pacienti se sledovaným onemocněním (případy) měli ve sloupci „{column}“ hodnotu {positive}, kontroly hodnotu
    {negative}.
  other_outcomes: Pacienti s~jinou nebo chybějící hodnotou byli vyřazeni.
  reference: "Referenční standard: {reference}."
  nothing_missing: U~hodnocených pacientů žádný výsledek testu nechyběl.
  complete_cases: Hodnoceni byli jen pacienti s~výsledky všech markerů.
  available_cases: >-
    Každý marker byl hodnocen u~všech pacientů, kteří měli jeho výsledek, a~každé srovnání či model u~těch, kteří měli
    všechny potřebné markery. Žádné hodnoty nebyly imputovány.
  detection_limit: Výsledky mimo meze stanovení byly v~pořadí zařazeny těsně pod příslušnou mez nebo nad ni.
  direction_higher: Za známku onemocnění byly považovány vyšší hodnoty.
  direction_lower: Za známku onemocnění byly považovány nižší hodnoty.
  direction_mixed: Za známku onemocnění byly u~části markerů ({markers}) považovány nižší hodnoty, u~ostatních vyšší.
  auc: >-
    Plocha pod empirickou ROC (receiver operating characteristic) křivkou, AUC, byla vypočtena z~pořadí, přičemž shody
    se započítávaly jednou polovinou {@hanley1982}.
  auc_interval:
    logit_score: >-
      Její interval tvoří vnější meze logitového intervalu {@perme2019} s~DeLongovou směrodatnou chybou {@delong1988}
      a~Newcombeova skórového intervalu {@newcombe2006}; p-hodnota testu proti 0,5 je vyšší z~hodnot obou metod.
    logit: >-
      Její interval a~test proti hodnotě 0,5 byly vypočteny na logitové škále {@perme2019} s~DeLongovou směrodatnou
      chybou {@delong1988}.
    score: Její interval a~test proti hodnotě 0,5 vycházejí z~Newcombeovy skórové metody {@newcombe2006}.
    wald: >-
      Její interval a~test proti hodnotě 0,5 vycházejí z~normální aproximace s~DeLongovou směrodatnou chybou
      {@delong1988}.
    hanley_mcneil: >-
      Její interval a~test proti hodnotě 0,5 vycházejí z~normální aproximace s~neparametrickou směrodatnou chybou podle
      Hanleyho a~McNeila {@hanley1982}.
    bootstrap: Její interval a~test proti hodnotě 0,5 vycházejí z~percentilů stratifikovaného bootstrapu.
  zero_se: Při nulové směrodatné chybě byl použit Newcombeův skórový interval {@newcombe2006}.
  band: >-
    Pásy kolem křivek jsou bodové intervaly na základě {n} bootstrapových výběrů stratifikovaných podle diagnózy a~nikdy
    nejsou užší než Wilsonovy intervaly.
  grade:
    swets: Slovní hodnocení odpovídá Swetsově stupnici {@swets1988}, jak ji uvádějí D’Arrigo a~kol. {@darrigo2011}.
    wikiskripta: Slovní hodnocení odpovídá stupnici z~WikiSkript {@wikiskripta}.
  prespecified: Prahové hodnoty označené jako stanovené předem byly zadány se studií a~nevzešly z~této analýzy.
  rule:
    youden: >-
      Prahové hodnoty odvozené z~dat maximalizují Youdenův index, tj. senzitivita + specificita − 1 {@youden1950}.
    closest_to_corner: Práh „nejblíže rohu“ má nejmenší vzdálenost od dokonalé senzitivity a~specificity {@perkins2006}.
    equal_sensitivity_specificity: Práh pro stejnou senzitivitu a~specificitu minimalizuje jejich rozdíl.
    max_accuracy: Práh pro nejvyšší přesnost správně zařazuje nejvíce pacientů.
    least_cost: Práh pro nejnižší náklady minimalizuje očekávané náklady chyb.
    min_sensitivity: Práh pro cílovou senzitivitu má nejvyšší specificitu z~těch, které jí dosahují, bez interpolace.
    min_specificity: Práh pro cílovou specificitu má nejvyšší senzitivitu z~těch, které jí dosahují, bez interpolace.
  midpoints: >-
    Prahy odvozené z~dat leží uprostřed mezi sousedními hodnotami; ze stejně dobrých byl použit ten s~nejvyšší
    senzitivitou.
  optimism: >-
    Prahová hodnota markeru byla znovu zvolena v~každém z~celkem {n} bootstrapových výběrů; z~nich vychází její interval
    a~Harrellova korekce jejích ukazatelů na optimismus {@harrell1996}.
  proportions: >-
    Pro podíly byly použity Wilsonovy skórové intervaly {@wilson1927}, při jediné události s~Poissonovou mezí, a~pro
    Youdenův index jejich kombinace {@newcombe1998}.
  ratios:
    log: Intervaly věrohodnostních poměrů a~poměrů šancí byly vypočteny logaritmickou metodou {@simel1991}.
    score: Při nulové četnosti v~tabulce byly pro poměry použity skórové intervaly {@koopman1984@cornfield1956}.
  bayes: Prediktivní hodnoty při jiných prevalencích byly vypočteny podle Bayesovy věty.
  bayes_intervals: >-
    Prediktivní hodnoty při jiných prevalencích byly vypočteny podle Bayesovy věty z~věrohodnostních poměrů a~jejich
    mezí {@mercaldo2007}.
  delong: AUC byly porovnány DeLongovým párovým testem {@delong1988} u~pacientů s~výsledky obou markerů.
  holm: Na mnohonásobné testování byly p-hodnoty korigovány Holmovou metodou {@holm1979}.
  fit:
    ml: Parametry logistické regrese ({models}) byly odhadnuty metodou maximální věrohodnosti.
    firth: >-
      Parametry logistické regrese ({models}) byly odhadnuty Firthovou metodou penalizované věrohodnosti {@firth1993};
      absolutní člen byl poté odhadnut znovu, aby se průměrné riziko rovnalo prevalenci {@puhr2017}.
    cox: Parametry Coxovy regrese ({models}) byly odhadnuty s~Efronovou metodou pro shodné časy {@cox1972}.
  automatic_log: >-
    Marker vstupoval do modelu jako přirozený logaritmus, pokud jeho šikmost přesahovala 1 a~logaritmus ji snížil;
    diagnóza tuto volbu neovlivnila.
  limits_in_models: >-
    V~modelech byl výsledek pod mezí stanovení nahrazen její polovinou a~výsledek nad mezí její hodnotou.
  added_value: >-
    Přínos markerů byl hodnocen testem poměru věrohodností, protože pro srovnání odhadnutého modelu s~jeho vlastními
    markery DeLongův test neplatí {@demler2012}.
  cross_validation: >-
    AUC byla ověřena stratifikovanou {folds}násobnou křížovou validací (počet opakování {n}) a~zprůměrována přes
    validační části.
  confidence: Intervaly spolehlivosti (IS) jsou uvedeny na hladině {level} a~testy jsou oboustranné.
  software: Analýza byla provedena v~programu rocreport~{version}.
  software_seeded: Analýza byla provedena v~programu rocreport~{version} (seed generátoru náhodných čísel {seed}).
  case_control: Případy a~kontroly byly vybrány odděleně, žádný ukazatel proto nevychází z~prevalence v~souboru.
  agreement: >-
    Srovnávací test nebyl referenčním standardem, výsledky jsou proto vyjádřeny jako procentuální shoda {@fda2007}.
  indeterminate: >-
    Nejednoznačné výsledky byly z~hlavní analýzy vyřazeny a~poté všechny započteny jako správné (nejlepší scénář) a~jako
    chybné (nejhorší scénář).
  partial_auc: Parciální plochy jsou uvedeny bez úpravy i~po standardizaci podle McClishové {@mcclish1989}.
  binormal: Binormální křivky byly odhadnuty z~pořadí metodou maximální věrohodnosti {@metz1998}.
  precision_recall: Průměrná preciznost (average precision) byla sečtena po krocích, bez interpolace {@boyd2013}.
  costs: Náklady falešně negativního výsledku činily {missed} a~falešně pozitivního {alarm}, při prevalenci v~souboru.
  costs_at: >-
    Náklady falešně negativního výsledku činily {missed} a~falešně pozitivního {alarm}, při prevalenci {prevalence}.
  observed: Prahy odvozené z~dat jsou pozorované hodnoty; ze stejně dobrých byl použit ten s~nejvyšší senzitivitou.
  binned: >-
    U~křivek s~mnoha tisíci různých hodnot byly bootstrapové výběry generovány jako četnosti v~úzkých třídách pořadí.
  held_fixed: >-
    Prahové hodnoty ({models}) byly znovu zvoleny v~každém z~celkem {n} bootstrapových výběrů a~korigovány na optimismus
    {@harrell1996} při pevných koeficientech, jejichž optimismus je v~tak velkém souboru zanedbatelný.
  model_optimism: >-
    Prahové hodnoty modelu byly korigovány na optimismus jeho novým odhadem v~každém z~celkem {n} bootstrapových výběrů
    {@harrell1996}.
  order_statistics: >-
    Práh pro cílovou hodnotu je kvantil a~jeho mezemi jsou pořádkové statistiky určené z~binomického rozdělení.
  grey_zone: Šedá zóna zahrnuje výsledky mezi prahem pro vyloučení a~prahem pro potvrzení onemocnění {@coste2003}.
  intervals: Věrohodnostní poměr pásma hodnot je podíl případů v~tomto pásmu dělený podílem kontrol v~něm.
  exact: Pro podíly byly použity exaktní Clopperovy–Pearsonovy intervaly {@clopper1934}.
  omnibus: Všechny markery byly najednou porovnány DeLongovým χ² testem {@delong1988} u~pacientů s~úplnými výsledky.
  venkatraman: Celé křivky byly porovnány testem podle Venkatramana a~Begga {@venkatraman1996} (počet permutací {n}).
  non_inferiority: Noninferiorita byla prokázána, pokud dolní mez rozdílu AUC ležela nad hodnotou −{margin}.
  mcnemar: >-
    Senzitivity a~specificity byly porovnány McNemarovým exaktním testem {@mcnemar1947}, s~Newcombeovými intervaly pro
    párové rozdíly {@newcombe1998paired}.
  automatic_logit: Predikované riziko vstupovalo do modelu jako logit.
  covariates: >-
    Model s~kovariátami byl porovnán s~modelem obsahujícím jen kovariáty, na týchž pacientech a~při stejném dělení dat.
  bootstrap_validation: Modely byly validovány také Harrellovým bootstrapem (počet výběrů {n}) {@harrell1996}.
  calibration: >-
    Kalibrace byla hodnocena logistickou regresí diagnózy na logitu rizika {@vancalster2016}, vyhlazenou křivkou
    a~Brierovým skóre {@brier1950}.
  net_benefit: >-
    Čistý přínos váží falešně pozitivní výsledky vůči skutečně pozitivním šancí odpovídající prahu rizika
    {@vickers2006}.
  held_out_risks: >-
    U~modelu bylo rizikem pacienta průměrné riziko z~těch kroků křížové validace, v~nichž byl pacient z~odhadu vynechán.
  nomogram: Potestové pravděpodobnosti jsou znázorněny ve Faganově nomogramu {@fagan1975}.
  per_thousand: Počty na 1000 pacientů vycházejí ze senzitivity, specificity a~prevalence.
  classes: Sloupec „{column}“ určoval třídy {classes}, v~tomto pořadí.
  clusters: >-
    Jeden pacient mohl přispět více jednotkami. Počty se vztahují k~jednotkám; intervaly zohledňují jejich korelaci,
    nebo se neuvádějí. Při bootstrapu i~křížové validaci zůstávaly jednotky téhož pacienta pohromadě.
  counted: Každý řádek dat zastupoval uvedený počet pacientů.
  class_pairs: >-
    Každá třída byla porovnána se všemi ostatními dohromady (první s~obráceným směrem) a~s~každou předchozí třídou.
    Celková AUC je průměr přes dvojice tříd {@hand2001}.
  vus: >-
    Objem pod ROC plochou {@nakas2004} byl vypočten z~pořadí a~dvojice prahů byla zvolena tak, aby maximalizovala součet
    tří podílů správně zařazených pacientů {@nakas2010}.
  subgroups: >-
    Analýza byla zopakována v~každé podskupině při prahových hodnotách celého souboru a~AUC podskupin byly porovnány χ²
    testem. ROC křivka adjustovaná na kovariáty vychází z~pořadí každého případu mezi kontrolami téže podskupiny
    {@janes2009}.
  validation: >-
    Prahové hodnoty a~koeficienty modelů byly zafixovány na vývojových datech a~beze změny použity ve validačním
    souboru.
  screen: >-
    Všechny markery byly seřazeny podle p-hodnoty své AUC, v~obou směrech a~bez obracení, a~podíly falešných objevů byly
    vypočteny metodou Benjaminiho a~Hochberga {@benjamini1995}. Optimismus nejlepších markerů byl odhadnut jejich novým
    výběrem v~každé části opakované křížové validace.
  selecting: >-
    Model s~výběrem ponechal z~markerů bez chybějících hodnot ty, jejichž AUC ležela nejdále od 0,5, a~vybíral je znovu
    v~každé části křížové validace.
  uncorrected: "Bez korekce optimismu zůstaly tyto prahové hodnoty: {names}."

participants:
  all: >-
    Hodnoceni byli všichni pacienti v~datech, celkem {n}, z~toho {cases} s~onemocněním a~{controls} bez něj (obrázek
    {figure}).
  some: >-
    Analýza zahrnuje {n} z~celkem {rows} řádků dat, z~toho {cases} s~onemocněním a~{controls} bez něj (obrázek
    {figure}).
  pointer:
    one: Výsledky v~obou skupinách ukazují tabulka {table} a~obrázek {figure}.
    few: Výsledky v~obou skupinách ukazují tabulka {table} a~obrázky {figure}.
    other: Výsledky v~obou skupinách ukazují tabulka {table} a~obrázky {figure}.
  caption: Markery podle diagnózy
  range: rozpětí {span}
  note: Sloupec Chybí udává počet pacientů bez výsledku.
  levels_note: Ordinální výsledky jsou uvedeny jako počet (procento).
  baseline: Charakteristiky pacientů shrnuje tabulka {table}.
  baseline_caption: Vstupní charakteristiky podle diagnózy
  classes: >-
    Rozdělení hodnocených pacientů (n~=~{n}) do tříd ukazuje obrázek {figure}.
  table_pointer: Výsledky v~jednotlivých skupinách ukazuje tabulka {table}.

flow:
  rows: "Řádky v~datech: {n}"
  all_analysed: "Hodnoceni všichni pacienti: {n}"
  excluded: "Vyřazeno: {n}"
  missing_outcome: "Chybí diagnóza: {n}"
  other_outcome: "Jiná diagnóza: {n}"
  hidden: "Skryté v sešitu: {n}"
  incomplete: "Chybí marker: {n}"
  analysed: "Hodnoceno: {n}"
  no_result: "Bez výsledku testu: {n}"
  with_result: "S~výsledkem testu: {n}"
  positive: "Test pozitivní: {n}"
  negative: "Test negativní: {n}"
  cases: "S~onemocněním: {n}"
  controls: "Bez onemocnění: {n}"
  tp: skutečně pozitivní
  fp: falešně pozitivní
  fn: falešně negativní
  tn: skutečně negativní
  indeterminate: "Z~toho nejednoznačné: {n}"
  counted: "Pacienti v~datech: {n}"
  missing_time: "Chybí doba sledování: {n}"
  validation: "Vyčleněno k~validaci: {n}"

discrimination:
  lead:
    one: Plochy pod křivkami uvádí tabulka {table}, samotné křivky ukazuje obrázek {figure}.
    few: Plochy pod křivkami uvádí tabulka {table}, samotné křivky ukazují obrázky {figure}.
    other: Plochy pod křivkami uvádí tabulka {table}, samotné křivky ukazují obrázky {figure}.
  meaning: AUC rovná 1 by znamenala dokonalé oddělení obou skupin; 0,5 odpovídá hodu mincí.
  one_above: Interval markeru leží celý nad 0,5.
  all_above: U~všech markerů leží celý interval nad 0,5.
  some_above: Celý interval leží nad 0,5 u~{n} z~celkem {total} markerů.
  caption: Plocha pod ROC křivkou
  note: >-
    Případy jsou pacienti s~onemocněním, kontroly pacienti bez něj. U~AUC tabulka uvádí {method}; p se vztahuje k~testu
    proti hodnotě 0,5. Většina jiných programů uvádí Waldův interval s~DeLongovou směrodatnou chybou. SE – směrodatná
    chyba.
  scale:
    swets: >-
      Přesnost podle Swetse: 0,5 neinformativní; do 0,7 nízká; do 0,9 střední; pod 1 vysoká; 1 dokonalá.
    wikiskripta: >-
      Test podle WikiSkript: 0,50 až 0,75 oprávněný; do 0,92 dobrý; do 0,97 velmi dobrý; do 1 vynikající.

cutoffs:
  lead:
    one: Tabulka {counts} porovnává výsledky testu s~referenčním standardem a~tabulka {measures} uvádí odvozené ukazatele.
    few: Tabulka {counts} porovnává výsledky testu s~referenčním standardem a~tabulky {measures} uvádějí odvozené ukazatele.
    other: Tabulka {counts} porovnává výsledky testu s~referenčním standardem a~tabulky {measures} uvádějí odvozené ukazatele.
  positive: Pozitivní
  negative: Negativní
  total: Celkem
  open: bez meze
  counts_caption: Výsledky testu ve srovnání s~referenčním standardem
  counts_note: Uvedeny jsou počty pacientů.
  measures_caption: Ukazatele diagnostické přesnosti
  rates_caption: Senzitivita, specificita a~chybovost
  predictive_caption: Prediktivní hodnoty a~přesnost
  ratios_caption: Věrohodnostní poměry, poměr šancí a~Youdenův index
  predictive_note: Prediktivní hodnoty a~přesnost platí jen při stejné prevalenci jako v~tomto souboru.
  optimism: >-
    Tabulka {table} ukazuje, jak by se prahové hodnoty odvozené z~dat mohly v~jiném souboru posunout a~nakolik může být
    jejich zdánlivá úspěšnost dána tím, že byly zvoleny právě na těchto datech.
  corrected_caption: Prahové hodnoty odvozené z~dat, s~korekcí na optimismus
  corrected_note: Korekce odstraňuje většinu optimismu, ne však všechen.
  tradeoff:
    one: Posunem prahu se zvyšuje senzitivita na úkor specificity, nebo naopak (obrázek {figure}).
    few: Posunem prahu se zvyšuje senzitivita na úkor specificity, nebo naopak (obrázky {figure}).
    other: Posunem prahu se zvyšuje senzitivita na úkor specificity, nebo naopak (obrázky {figure}).
  refit_note: Každý model byl v~každém bootstrapovém výběru odhadnut znovu.

comparisons:
  pair: "{first} vs. {second}"
  lead: Tabulka {table} porovnává markery po dvojicích.
  caption: Rozdíly mezi AUC
  note: >-
    Každé srovnání zahrnuje pacienty s~oběma výsledky. Rozdíl je první AUC minus druhá; p pochází z~DeLongova párového
    testu.
  forest:
    one: Přehled všech AUC podává obrázek {figure}.
    few: Přehled všech AUC podávají obrázky {figure}.
    other: Přehled všech AUC podávají obrázky {figure}.
  none: Rozdíly mezi markery nebyly testovány.
  omnibus: >-
    U~pacientů s~výsledky všech markerů (n~=~{n}) vyšel test rovnosti všech AUC χ²~=~{statistic} (počet stupňů volnosti
    {df}; {p}).
  shown: Prokázána
  not_shown: Neprokázána

combination:
  lead: >-
    Model „{model}“ (tabulka {table}; počet případů {cases}, počet kontrol {controls}) odhaduje riziko, že pacient má
    onemocnění, jako 1~/~(1~+~exp(−L)), kde
  equation: L~= {terms}
  caption: Koeficienty a~poměry šancí modelu „{model}“
  intercept: Absolutní člen
  doubling: zdvojnásobení
  level: 1~stupeň
  # Czech "many" is the form for fractions.
  units: {one: "{step}~jednotka", few: "{step}~jednotky", many: "{step}~jednotky", other: "{step}~jednotek"}
  note:
    ml: >-
      Metoda maximální věrohodnosti, Waldovy intervaly. Přínos markeru nad rámec ostatních je hodnocen testem poměru
      věrohodností.
    firth: >-
      Firthova penalizovaná věrohodnost, profilové intervaly. Přínos markeru nad rámec ostatních je hodnocen testem
      poměru penalizovaných věrohodností.
    units: "Jednotky: {units}."
    levels: "Kódování markeru {marker}: {codes}."
    zero: Nula se u~markeru {marker} nahrazuje hodnotou {value}.
    indicator: Člen v~hranatých závorkách je roven 1, pokud platí, jinak 0.
    certain: Riziko rovné 1 se u~markeru {marker} nahrazuje hodnotou {value}.
    cox: >-
      Coxova regrese, Waldovy intervaly. Přínos prediktoru nad rámec ostatních je hodnocen testem poměru věrohodností.
    selected: Intervaly ani testy se neuvádějí, protože by nezohlednily výběr markerů.
  performance: Výkonnost
  validation: >-
    Zdánlivá AUC model nadhodnocuje, protože vychází z~pacientů, na nichž byl odhadnut; křížová validace jej hodnotí na
    jiných (tabulka {table}).
  gain: Co kombinace přináší, ukazuje tabulka {table}.
  curves:
    one: Obrázek {figures} zachycuje křivku modelu spolu s~křivkami jeho markerů.
    few: Obrázky {figures} zachycují křivku každého modelu spolu s~křivkami jeho markerů.
    other: Obrázky {figures} zachycují křivku každého modelu spolu s~křivkami jeho markerů.
  performance_caption: Zdánlivá AUC a~AUC po křížové validaci
  cv_note: AUC po křížové validaci nemá přesný interval a~neodvozuje se z~ní žádný test.
  gain_caption: Přínos kombinace markerů
  gain_note: >-
    Rozdíl je vždy první AUC minus druhá u~pacientů s~oběma výsledky; křížová validace použila pro obě stejné dělení
    dat. Přínos většího modelu je hodnocen testem poměru věrohodností; nejde o~test AUC.
  delong_note: "Jen pro srovnání s~jinými programy: p-hodnoty DeLongova testu jsou po řádcích {values}."
  untested_note: Není-li jeden model obsažen v~druhém, platný test neexistuje.
  lead_case_control: >-
    Model „{model}“ byl odhadnut ze studie případů a~kontrol (tabulka {table}; počet případů {cases}, počet kontrol
    {controls}). Jeho absolutní člen odráží způsob výběru, takže 1~/~(1~+~exp(−L)) je skóre, nikoli skutečné riziko
    pacienta. Zde
  covariates_only: "{model}: jen kovariáty"
  against: vs. {level}

clinical_use:
  lead:
    one: Prediktivní hodnoty závisejí na tom, jak časté je onemocnění mezi vyšetřovanými (obrázek {figure}).
    few: Prediktivní hodnoty závisejí na tom, jak časté je onemocnění mezi vyšetřovanými (obrázky {figure}).
    other: Prediktivní hodnoty závisejí na tom, jak časté je onemocnění mezi vyšetřovanými (obrázky {figure}).
  meaning: Čím je vzácnější, tím méně znamená pozitivní výsledek a~tím spolehlivější je výsledek negativní.
  stated: Tabulka {table} uvádí prediktivní hodnoty při prevalencích zadaných ve studii.
  caption: Prediktivní hodnoty při zadaných prevalencích
  note: Podle Bayesovy věty za předpokladu, že senzitivita a~specificita zůstanou stejné jako v~tomto souboru.
  treat_all: Léčit všechny
  treat_none: Neléčit nikoho
  own_prevalence: "{value} (tento soubor)"
  threshold: Práh rizika {value}

coordinates:
  lead:
    one: Tabulka {tables} uvádí body křivky. Každý řádek odpovídá jednomu možnému prahu.
    few: Tabulky {tables} uvádějí body křivek. Každý řádek odpovídá jednomu možnému prahu.
    other: Tabulky {tables} uvádějí body křivek. Každý řádek odpovídá jednomu možnému prahu.
  caption: "{score}: souřadnice ROC křivky"
  model_caption: "{score}: souřadnice zdánlivé ROC křivky"
  chosen: "*~Nejlepší prahová hodnota podle kritéria studie."
  prespecified: ‡~Třídí pacienty stejně jako předem stanovená prahová hodnota.
  thinned: Tabulka uvádí {n} z~celkem {total} prahů; všechny jsou v~souboru {file}.

slider:
  title: Posuňte práh
  score: Marker
  threshold: Pozitivní při
  reset: Zpět na zvolený práh
  thinned: Posuvník se zastavuje jen na vybraných prazích.

primer:
  table_head: Čtyři druhy výsledku
  table: >-
    Test může mít dvojím způsobem pravdu a~dvojím způsobem se mýlit. Z~pacientů s~onemocněním (celkem {cases}) test
    {test} zachytil {tp} (skutečně pozitivní) a~přehlédl {fn} (falešně negativní). Z~ostatních (celkem {controls})
    onemocnění vyloučil u~{tn} (skutečně negativní) a~vyvolal planý poplach u~{fp} (falešně pozitivní). Tyto čtyři
    četnosti tvoří tabulku 2~×~2.
  rates: >-
    Senzitivita je podíl nemocných, které test zachytí, zde {sensitivity}. Specificita je podíl ostatních, u~nichž
    onemocnění vyloučí, zde {specificity}.
  predictive: >-
    Pacient se ptá obráceně: nakolik lze tomuto výsledku věřit? Zde byl podíl správných výsledků {ppv} mezi pozitivními
    a~{npv} mezi negativními. Tyto prediktivní hodnoty se mění podle toho, jak je onemocnění časté.
  threshold_head: Posun prahu
  threshold: >-
    Z~měření se stane test s~odpovědí ano, nebo ne, až když zvolíme práh. Při mírném prahu {lenient} má marker {marker}
    senzitivitu {lenient_sensitivity} a~specificitu {lenient_specificity}. Při přísném prahu {strict} je to
    {strict_sensitivity} a~{strict_specificity}. Cenou za méně přehlédnutých pacientů je více planých poplachů
    a~nejlepší kompromis závisí na tom, která chyba škodí více.
  curve_head: ROC křivka
  curve: >-
    ROC křivka zobrazuje všechny prahy najednou: vynáší podíl zachycených pacientů proti podílu planých poplachů
    (obrázek {figure}). Dokonalý test dosáhne levého horního rohu a~plocha pod jeho křivkou (AUC) je 1. Bezcenný test
    sleduje úhlopříčku a~má plochu 0,5. U~markeru {marker} je plocha {auc}.
  interval_head: Intervaly
  interval: >-
    U~jiných pacientů by čísla vyšla poněkud jinak. Interval spolehlivosti v~závorce ({ci}) ukazuje hodnoty slučitelné
    s~těmito daty; čím méně je pacientů, tím je širší.
  perfect: Dokonalý test
  useless: Bezcenný test
  at_horizon: Následující příklady hodnotí markery {scope}. Onemocněním se v~nich rozumí událost, která do té doby nastala.
  one_class: V~následujících příkladech se onemocněním rozumí příslušnost ke třídě „{name}“.

stard:
  lead: >-
    Tabulka {table} ve zkráceném znění přebírá seznam STARD 2015 pro studie diagnostické přesnosti {@bossuyt2015}. Body
    označené „Doplnit“ mohou zodpovědět jen autoři.
  caption: Kontrolní seznam STARD 2015
  status:
    reported: Uvedeno
    partly: Zčásti
    answered: Doplněno
    open: Doplnit
  rest:
    12a: Autoři by měli každou prahovou hodnotu zdůvodnit.
    "17": Autoři by měli uvést, které analýzy byly plánovány předem.
    "19": Autoři by měli doplnit pacienty, kteří se do datového souboru nedostali.
  group:
    "1": Název a~abstrakt
    "3": Úvod
    "5": Metody
    "19": Výsledky
    "26": Diskuse a~další informace
  item:
    "1": Z~názvu nebo abstraktu je zřejmé, že jde o~studii přesnosti
    "2": Strukturovaný abstrakt
    "3": Východiska a~zamýšlená klinická úloha testu
    "4": Cíle a~hypotézy
    "5": Prospektivní, nebo retrospektivní uspořádání
    "6": Kritéria pro zařazení
    "7": Způsob vyhledání vhodných pacientů
    "8": Prostředí, místo a~období
    "9": Konsekutivní, náhodný, nebo příležitostný výběr
    10a: Popis testu, který umožní jej zopakovat
    10b: Popis referenčního standardu, který umožní jej zopakovat
    "11": Zdůvodnění volby referenčního standardu
    12a: Prahové hodnoty testu, jejich zdůvodnění a~zda byly stanoveny předem
    12b: Totéž pro referenční standard
    13a: Co hodnotitelé testu věděli o~pacientovi a~referenčním výsledku
    13b: Co hodnotitelé referenčního standardu věděli o~pacientovi a~testu
    "14": Metody odhadu a~srovnání přesnosti
    "15": Postup u~nejednoznačných výsledků
    "16": Postup u~chybějících výsledků
    "17": Analýzy variability přesnosti, plánované či explorační
    "18": Plánovaná velikost souboru a~její zdůvodnění
    "19": Diagram průchodu pacientů studií
    "20": Vstupní charakteristiky
    21a: Závažnost onemocnění u~nemocných
    21b: Jiné diagnózy u~pacientů bez onemocnění
    "22": Doba a~léčba mezi testem a~referenčním standardem
    "23": Výsledky testu ve srovnání s~referenčním standardem
    "24": Odhady přesnosti a~jejich nejistota
    "25": Nežádoucí účinky obou vyšetření
    "26": Omezení, zkreslení a~zobecnitelnost
    "27": Důsledky pro praxi
    "28": Registr a~registrační číslo
    "29": Kde je dostupný protokol
    "30": Financování a~úloha jeho poskytovatelů

claims:
  totals: "Počet publikovaných hodnot porovnaných s~daty: {n}. Shoda: {agrees}; chyba zaokrouhlení: {rounding}; neshoda: {differs}."
  pointer: Uvádí je tabulka {table}.
  caption: Publikované hodnoty a~hodnoty vypočtené z~dat
  note: >-
    Přesnost určují publikované číslice. „Zaokrouhlení“ znamená, že publikovaná hodnota vznikne useknutím dalších
    číslic nebo dvojím zaokrouhlením.
  verdict: {agrees: Shoda, rounding: Zaokrouhlení, differs: Neshoda}
  hint:
    method: Publikovanou hodnotu dává metoda „{name}“.
    direction: Publikovanou hodnotu dává opačný směr.
    address: Publikovaná hodnota odpovídá výsledku {name}.
    percentage: Shoduje se, jde-li o~procenta.

calibration:
  intercept_note: Absolutní člen je 0, jsou-li rizika v~průměru správná, a~větší než 0, jsou-li příliš nízká.
  held_out_note: Model se hodnotí podle rizik z~křížové validace.

tables:
  partial_auc:
    lead: Tabulka {table} se zaměřuje jen na prakticky významnou část každé křivky.
    caption: Parciální plocha pod ROC křivkou
    note: Po standardizaci odpovídá 1 dokonalému testu a~0,5 náhodě.
  grey_zone:
    lead: Dva prahy vymezují šedou zónu, v~níž test nerozhoduje (tabulka {table}).
    caption: Šedá zóna mezi vyloučením a~potvrzením onemocnění
    note: ""
  intervals:
    lead: Výsledek říká víc než jen to, zda je pozitivní, nebo negativní (tabulka {table}).
    caption: Věrohodnostní poměry pro pásma hodnot
    note: Poměr nad 1 pravděpodobnost onemocnění zvyšuje, poměr pod 1 ji snižuje.
  indeterminate:
    lead: Tabulka {table} ukazuje, nakolik by nejednoznačné výsledky mohly změnit celkový obraz.
    caption: Nejlepší a~nejhorší scénář pro nejednoznačné výsledky
    note: >-
      Nejlepší scénář je všechny počítá jako správné, nejhorší jako chybné. V~závorkách jsou intervaly spolehlivosti na
      hladině {level}.
  non_inferiority:
    lead: Tabulka {table} ověřuje, zda AUC prvního markeru zaostává za AUC druhého nejvýše o~{margin}.
    caption: Noninferiorita AUC
    note: >-
      Je prokázána, leží-li celý interval nad hodnotou −{margin}. Na mnohonásobné testování nejsou p-hodnoty korigovány.
  venkatraman:
    lead: Křivky, které se kříží, se mohou lišit i~při stejné ploše (tabulka {table}).
    caption: Rozdíly mezi celými křivkami
    note: Párový permutační test podle Venkatramana a~Begga. Na mnohonásobné testování nejsou p-hodnoty korigovány.
  partial_differences:
    lead: Tabulka {table} porovnává parciální plochy.
    caption: Rozdíly mezi parciálními AUC
    note: Nestandardizované plochy, první minus druhá. Na mnohonásobné testování nejsou p-hodnoty korigovány.
  mcnemar:
    lead: Tabulka {table} porovnává testy při jejich prahových hodnotách u~pacientů s~oběma výsledky.
    caption: Rozdíly mezi dvěma testy
    note: >-
      Procentní body, první test minus druhý, každý při své první prahové hodnotě; p pochází z~McNemarova exaktního
      testu. Rozdíl ani p nezohledňují případnou volbu prahu na těchto datech.
  calibration:
    lead: Kalibrace ověřuje, zda se například riziko 20~% naplní u~20 ze 100 pacientů (tabulka {table}).
    caption: Kalibrace predikovaných rizik
    note: >-
      Ideální sklon je 1; nižší znamená, že rizika jsou příliš extrémní. Nižší Brierovo skóre je lepší. Meze, které by
      nebyly spolehlivé, se neuvádějí.
  per_thousand:
    lead: Tabulka {table} převádí procenta na počty pacientů.
    caption: Očekávané výsledky na 1000 vyšetřených pacientů
    note: Počty jsou zaokrouhleny a~jejich součet nemusí být 1000.
  net_benefit:
    lead: Tabulka {table} uvádí čistý přínos při prazích zadaných ve studii.
    caption: Čistý přínos při zadaných prazích rizika
    note: >-
      Čistý počet skutečně pozitivních na pacienta; neléčit nikoho dává 0. Zisk je určen na týchž pacientech a~při
      stejném dělení dat.
  follow_up:
    lead: >-
      V~každém časovém horizontu jsou případy pacienti, u~nichž už událost nastala, a~kontrolami ti, kteří jsou
      sledováni i~po něm (tabulka {table}).
    caption: Sledování v~jednotlivých horizontech
    note: >-
      Pacienti cenzorovaní před horizontem nepatří mezi případy ani kontroly; ostatní jsou váženi tak, aby je
      zastoupili.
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
    note: U~první třídy je směr obrácen. Prostřední třída může mít AUC blízkou 0,5 nebo nižší.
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
  subgroup_auc:
    lead: >-
      Tabulka {table} uvádí AUC v~každé podskupině. Malé podskupiny se mohou výrazně lišit i~pouhou náhodou.
    caption: AUC podle podskupin
    note: Na mnohonásobné testování nejsou p-hodnoty korigovány.
  subgroup_accuracy:
    lead: Tabulka {table} uplatňuje prahové hodnoty celého souboru v~každé podskupině.
    caption: Přesnost podle podskupin
    note: ""
  validation_auc:
    lead: Tabulka {table} staví oba soubory vedle sebe.
    caption: AUC ve vývojovém a~validačním souboru
    note: ""
  validation_accuracy:
    lead: Tabulka {table} ukazuje, jak zafixované prahové hodnoty obstály.
    caption: Přesnost ve vývojovém a~validačním souboru
    note: ""
  ranking:
    lead: Přední markery uvádí tabulka {table}. Další oddíly popisují ty zvýrazněné.
    caption: Markery seřazené podle síly důkazu
    note: >-
      AUC pod 0,5 ukazuje opačným směrem. FDR je podíl falešných objevů, při němž by byl marker přijat. Všechny markery
      jsou v~souboru {file}.

horizons:
  scope: v~horizontu {time}
  scope_bare: do času {time}
  measures:
    one: Tabulka {tables} uvádí ukazatele při prahových hodnotách, vážené s~ohledem na cenzorování.
    few: Tabulky {tables} uvádějí ukazatele při prahových hodnotách, vážené s~ohledem na cenzorování.
    other: Tabulky {tables} uvádějí ukazatele při prahových hodnotách, vážené s~ohledem na cenzorování.
  baseline_survival: Pro události {scope} je S~=~{value}.

classes:
  against_rest: "{name} vs. ostatní"
  together: Jeden marker pro každou třídu

subgroups:
  test: "(rozdíl mezi podskupinami: {p})"

validation:
  set: Validace
  development: Vývoj
  lead: >-
    Zafixované prahové hodnoty a~modely byly použity u~dalších pacientů, celkem {n}, z~toho {cases} s~onemocněním
    a~{controls} bez něj.
  excluded: "Z tohoto souboru vyřazeno: {reasons}."

provenance:
  file: Datový soubor
  read_as: Načteno jako
  format:
    text: Text v~kódování {encoding}, oddělený {delimiter}.
    workbook: List „{sheet}“ sešitu.
    spss: Soubor SPSS včetně popisků hodnot a~kódů chybějících údajů.
    stata: Soubor programu Stata včetně popisků hodnot a~kódů chybějících údajů.
    sas: Soubor SAS včetně kódů chybějících údajů.
    parquet: Soubor Parquet.
    frame: Datová tabulka (data frame) v~Pythonu.
  delimiter: {",": čárkami, ";": středníky, "\t": tabulátory}
  header: Názvy sloupců jsou na řádku {row}.
  skipped:
    one: Řádek {rows} je nadpis nebo záhlaví a~byl vynechán.
    few: Řádky {rows} jsou nadpisy nebo záhlaví a~byly vynechány.
    other: "Řádky vynechané jako nadpisy nebo záhlaví: {rows}."
  last_row: Načteno po řádek {row}.
  decimal_comma: "Sloupce s~desetinnou čárkou: {columns}."
  missing: "Další hodnoty považované za chybějící: {codes}."
  missing_in: "Další hodnoty považované za chybějící ve sloupci {column}: {codes}."
  real: "Hodnoty považované za výsledky, nikoli za kódy: {codes}."
  real_in: "Hodnoty považované ve sloupci {column} za výsledky, nikoli za kódy: {codes}."
  recoded: "Překódováno: {codes}."
  recoded_in: "Překódováno ve sloupci {column}: {codes}."
  read_as_other: "{text} na {reading}"
  hidden_rows:
    exclude: Skryté řádky byly vyřazeny.
    include: Skryté řádky byly zahrnuty.
  lead: >-
    Přílohou PDF jsou výsledky, manifest a~zadání studie, nikoli však data. Jsou-li data k~dispozici, příkaz
    „rocreport verify“ zprávu vytvoří znovu a~obě verze porovná.
  footer: Otisk {fingerprint}
  fingerprint: Otisk
  study: Studie
  results: Výsledky
  seed: Náhodné semínko
  software: Software
  hash: Součet SHA-256

axis:
  sensitivity: Senzitivita
  false_positive_rate: 1 − specificita
  prevalence: Prevalence (%)
  ppv: PPV (%)
  npv: NPV (%)
  percent: Procenta
  present: Případy
  absent: Kontroly
  log: log. měřítko
  log_unit: "{unit}, log. měřítko"
  recall: Úplnost (senzitivita)
  precision: Preciznost (PPV)
  predicted: Predikované riziko
  observed: Pozorovaný podíl
  net_benefit: Čistý přínos
  risk_threshold: Práh rizika (%)
  pre_test: Před testem (%)
  ratio: Věrohodnostní poměr
  post_test: Po testu (%)
  time: Čas
  auc: AUC
  markers: Počet markerů
  strength: −log₁₀ p

figure:
  continued: "{caption}, pokračování"
  auc: AUC {auc}
  apparent_auc: Zdánlivá AUC {auc}
  positive_if: Pozitivní při {rule}
  rightly_classified: Správně zařazení
  wrongly_classified: Chybně zařazení
  sensitivity_line: Senzitivita (plná čára v~barvě markeru)
  specificity_line: Specificita
  tp: TP {n}
  fp: FP {n}
  fn: FN {n}
  tn: TN {n}
  binormal: Binormální AUC {auc}; a~=~{a}, b~=~{b}
  precision: Průměrná preciznost {value}
  apparent_precision: Zdánlivá prům. preciznost {value}
  after_positive: Test pozitivní
  after_negative: Test negativní
  pre_test: Pravděpodobnost před testem {value}
  adjusted: Adjustovaná AUC {auc}
  discovered: Podíl falešných objevů pod {rate}
  not_discovered: Ostatní

figures:
  roc:
    caption: ROC křivky
    note: &roc_note >-
      Čím blíže levému hornímu rohu křivka vede, tím je test lepší; úhlopříčka odpovídá náhodě. Body vyznačují prahové
      hodnoty, v~závorkách jsou {ci}.
  roc_leading:
    caption: ROC křivky nejvýraznějších testů
    note: *roc_note
  roc_points:
    caption: Senzitivita a~míra falešné pozitivity
    note: >-
      Čím blíže levému hornímu rohu bod leží, tím je test lepší; úhlopříčka odpovídá náhodě. Kříž vyznačuje {ci}.
  primer:
    caption: Dokonalý, bezcenný a~skutečný test
    note: Stínování vyznačuje plochu pod křivkou.
  flow:
    caption: Průchod pacientů studií
    note: Zobrazen je první marker studie při své první prahové hodnotě.
  flow_outcome:
    caption: Průchod pacientů studií
    note: Diagram zahrnuje všechny řádky dat.
  distributions:
    caption: Výsledky pacientů s~onemocněním (případy) a~bez něj (kontroly)
    note: >-
      Bod představuje jednoho pacienta, sloupec podíl ve skupině. Přerušované čáry jsou prahové hodnoty; počty se
      vztahují k~té, která je uvedena. TP a~FP – skutečně a~falešně pozitivní; TN a~FN – skutečně a~falešně negativní.
  curves:
    caption: ROC křivky a~jejich nejistota
    note: Stínování je bodový bootstrapový pás spolehlivosti na hladině {level}; body vyznačují prahové hodnoty.
  curves_plain:
    caption: ROC křivky
    note: Body vyznačují prahové hodnoty, v~závorkách jsou {ci}.
  thresholds:
    caption: Senzitivita a~specificita v~závislosti na prahu
    note: Svislé čáry vyznačují prahové hodnoty.
  forest:
    caption: AUC jednotlivých markerů v~sestupném pořadí
    note: Úsečky jsou {ci}. Překryv intervalů nedokazuje, že jsou dva markery rovnocenné.
  model:
    caption: ROC křivky modelu „{model}“ a~jeho markerů
    note: Křivka modelu je zdánlivá. Křivka každého markeru vychází ze všech pacientů, kteří mají jeho výsledek.
  predictive_values:
    caption: Prediktivní hodnoty v~závislosti na prevalenci
    note: Křivky jsou vypočteny podle Bayesovy věty. Body vyznačují prevalenci v~tomto souboru.
  binormal:
    lead: Binormální křivka vyhlazuje schody křivky empirické ({where}).
    caption: Binormální a~empirické ROC křivky
    note: Tenká černá čára je binormální křivka; na probitové škále má absolutní člen „a“ a~sklon „b“.
  precision_recall:
    lead: >-
      Preciznost, tedy podíl správných výsledků mezi pozitivními, s~rostoucím počtem zachycených pacientů obvykle klesá
      ({where}).
    caption: Křivky preciznosti a~úplnosti (precision-recall)
    note: Vodorovná přerušovaná čára je prevalence, tedy hodnota, kterou by dal bezcenný test.
  calibration_plot:
    lead: Dobře kalibrovaná rizika sledují úhlopříčku ({where}).
    caption: Pozorované a~predikované riziko
    note: Křivka je vyhlazená. Sloupce ukazují rozdělení rizik u~pacientů s~onemocněním (nahoru) a~bez něj (dolů).
  nomogram:
    lead: >-
      Přímka vedená od pravděpodobnosti onemocnění před testem přes věrohodnostní poměr ukáže pravděpodobnost po testu
      ({where}).
    caption: Faganův nomogram
    note: Pro nulový nebo nekonečný poměr se čára nekreslí.
  decision_curve:
    lead: >-
      Řídit se predikovaným rizikem je užitečné tam, kde je čistý přínos vyšší, než když léčíme všechny, i~než když
      neléčíme nikoho ({where}).
    caption: Rozhodovací křivky
    note: Práh je riziko, od něhož by se léčilo. Model se hodnotí na pacientech, na nichž nebyl odhadnut.
  predictive_curves:
    caption: Prediktivní hodnoty v~závislosti na prevalenci
    note: Křivky jsou vypočteny podle Bayesovy věty.
  auc_over_time:
    lead: Marker může časné a~pozdní události předpovídat různě dobře ({where}).
    caption: AUC v~čase
    note: Stínování je bodový interval spolehlivosti na hladině {level}; body vyznačují časové horizonty.
  class_curves:
    lead: Každá dvojice tříd má vlastní křivku ({where}).
    caption: ROC křivky pro jednotlivé dvojice tříd
    note: Případy tvoří třída uvedená jako první.
  subgroup_forest:
    lead: Tytéž AUC jsou znázorněny vedle sebe ({where}).
    caption: AUC v~jednotlivých podskupinách
    note: Úsečky jsou {ci}.
    models_note: AUC modelu je zdánlivá.
  adjusted:
    lead: Adjustovaná křivka ukazuje, co marker vypovídá nad rámec příslušnosti k~podskupině ({where}).
    caption: ROC křivky adjustované na kovariáty
    note: Tenká šedá čára je neadjustovaná křivka.
    models_note: Křivka modelu je zdánlivá.
  validation_curves:
    lead: Křivky obou souborů lze porovnat vizuálně ({where}).
    caption: ROC křivky ve vývojovém a~validačním souboru
    note: ""
    models_note: Křivka modelu ve vývojovém souboru je zdánlivá.
  overview:
    lead: Markery, které nenesou žádnou informaci, se hromadí kolem AUC 0,5 ({where}).
    caption: AUC všech markerů
    note: Vlevo rozdělení AUC, vpravo každá z~nich proti síle důkazu. Přerušovaná čára odpovídá náhodě.

# With `data.cluster`, these take the place of their namesakes above.
clustered:
  summary:
    patients: "{patients}; jednotek celkem {n}, z~toho {cases} ({share}) s~onemocněním a~{controls} bez něj"
    cases_and_controls: >-
      {patients}; jednotek celkem {n}, z~toho {cases} s~onemocněním a~{controls} bez něj; skupiny byly vybrány odděleně
  finding:
    meaning_higher: >-
      Porovnáme-li tedy {pairs} dvojic jednotek, vždy jednu s~onemocněním a~jednu bez něj, u~{right} z~nich má vyšší
      hodnotu jednotka s~onemocněním.
    meaning_lower: >-
      Porovnáme-li tedy {pairs} dvojic jednotek, vždy jednu s~onemocněním a~jednu bez něj, u~{right} z~nich má nižší
      hodnotu jednotka s~onemocněním.
    at_cutoff: >-
      Při prahu {rule} byl test {test} mezi jednotkami s~onemocněním pozitivní u~{tp} z~celkem {cases} (senzitivita
      {sensitivity}) a~mezi ostatními negativní u~{tn} z~celkem {controls} (specificita {specificity}).
    validation: "{score}: u~jednotek validačního souboru (n~=~{n}) činila AUC bez nového odhadu parametrů {auc}."
  caution:
    small_sample_cases: >-
      Počet jednotek s~onemocněním byl jen {n}, odhady jsou proto nepřesné. Posuzujte je vždy spolu s~intervalem.
    small_sample_controls: >-
      Počet jednotek bez onemocnění byl jen {n}, odhady jsou proto nepřesné. Posuzujte je vždy spolu s~intervalem.
  methods:
    auc_interval:
      logit: >-
        Její interval a~test proti hodnotě 0,5 byly vypočteny na logitové škále s~rozptylem podle Obuchowské pro
        shluková data {@obuchowski1997}.
    band: >-
      Pásy kolem křivek jsou bodové intervaly na základě {n} bootstrapových výběrů pacientů se všemi jejich jednotkami.
    proportions: Pro podíly a~poměry byly použity robustní intervaly zohledňující shluky {@rao1992}.
    delong: AUC byly porovnány u~jednotek s~výsledky obou markerů, s~kovariancí podle Obuchowské {@obuchowski1997}.
    omnibus: Všechny markery byly najednou porovnány s~toutéž kovariancí u~jednotek s~úplnými výsledky.
    mcnemar: Senzitivity a~specificity byly porovnány robustními párovými testy zohledňujícími shluky.
    added_value: >-
      Koeficienty mají robustní směrodatné chyby zohledňující shluky {@liang1986} a~přínos markerů byl hodnocen
      robustním Waldovým testem.
  participants:
    all: >-
      Hodnoceny byly všechny jednotky od {patients} pacientů, celkem {n}, z~toho {cases} s~onemocněním a~{controls} bez
      něj (obrázek {figure}).
    some: >-
      Analýza zahrnuje {n} z~celkem {rows} řádků dat, tj. jednotek od {patients} pacientů, z~toho {cases} s~onemocněním
      a~{controls} bez něj (obrázek {figure}).
    note: Uvedeny jsou počty jednotek. Sloupec Chybí udává počet jednotek bez výsledku.
  flow:
    all_analysed: "Hodnoceny všechny jednotky: {n}"
  discrimination:
    note: >-
      Případy jsou jednotky s~onemocněním, kontroly jednotky bez něj. U~AUC tabulka uvádí {method}; p se vztahuje
      k~testu proti hodnotě 0,5. Oba intervaly používají směrodatnou chybu (SE) podle Obuchowské pro shluková data.
  cutoffs:
    counts_note: Uvedeny jsou počty jednotek.
  comparisons:
    note: Každé srovnání zahrnuje jednotky s~oběma výsledky. Rozdíl je první AUC minus druhá; p zohledňuje shluky.
  combination:
    note:
      ml: >-
        Metoda maximální věrohodnosti, robustní intervaly zohledňující shluky. Přínos prediktoru nad rámec ostatních je
        hodnocen robustním Waldovým testem.
      firth: >-
        Firthova penalizovaná věrohodnost, robustní intervaly zohledňující shluky. Přínos prediktoru je hodnocen
        robustním Waldovým testem.
    gain_note: >-
      Rozdíl je vždy první AUC minus druhá u~jednotek s~oběma výsledky; křížová validace použila pro obě stejné dělení
      dat. Přínos většího modelu je hodnocen robustním Waldovým testem; nejde o~test AUC.
  tables:
    mcnemar:
      note: >-
        Procentní body, první test minus druhý, každý při své první prahové hodnotě. Intervaly i~p zohledňují shluky.
  primer:
    table: >-
      Test může mít dvojím způsobem pravdu a~dvojím způsobem se mýlit. Z~jednotek s~onemocněním (celkem {cases}) test
      {test} zachytil {tp} (skutečně pozitivní) a~přehlédl {fn} (falešně negativní). Z~ostatních (celkem {controls})
      onemocnění vyloučil u~{tn} (skutečně negativní) a~vyvolal planý poplach u~{fp} (falešně pozitivní). Jeden pacient
      může mít více jednotek.
    rates: >-
      Senzitivita je podíl jednotek s~onemocněním, které test zachytí, zde {sensitivity}. Specificita je podíl ostatních,
      u~nichž onemocnění vyloučí, zde {specificity}.
  figures:
    distributions:
      caption: Výsledky jednotek s~onemocněním (případy) a~bez něj (kontroly)
      note: >-
        Bod představuje jednu jednotku, sloupec podíl ve skupině. Přerušované čáry jsou prahové hodnoty; počty se
        vztahují k~té, která je uvedena. TP a~FP – skutečně a~falešně pozitivní; TN a~FN – skutečně a~falešně negativní.

# With `outcome.time`, these take the place of their namesakes above.
time_to_event:
  column:
    cases_group: S~událostí (n~=~{n})
    controls_group: Cenzorovaní (n~=~{n})
    cases: Události
    controls: V~riziku
    odds_ratio: Poměr rizik ({ci})
    cv_auc: AUC po křížové validaci
  summary:
    question:
      one: Jak dobře předpovídá {tests}, u~koho událost nastane?
      few: Jak dobře předpovídají {tests}, u~koho událost nastane?
      other: Jak dobře předpovídají {tests}, u~koho událost nastane?
    question_many:
      one: Jak dobře předpovídá {n} marker, u~koho událost nastane?
      few: Jak dobře předpovídají {n} markery, u~koho událost nastane?
      other: Jak dobře předpovídá {n} markerů, u~koho událost nastane?
    patients: "{n}, z~toho {cases} ({share}) s~událostí během sledování a~{controls} s~cenzorovaným pozorováním"
  finding:
    meaning_higher: >-
      Porovnáme-li tedy {pairs} dvojic pacientů, vždy jednoho s~událostí do té doby a~jednoho bez ní, u~{right} z~nich
      má vyšší hodnotu pacient s~událostí.
    meaning_lower: >-
      Porovnáme-li tedy {pairs} dvojic pacientů, vždy jednoho s~událostí do té doby a~jednoho bez ní, u~{right} z~nich
      má nižší hodnotu pacient s~událostí.
    at_cutoff: Při prahu {rule} měl test {test} senzitivitu {sensitivity} a~specificitu {specificity}.
  caution:
    small_sample_cases: >-
      Počet pacientů s~událostí byl jen {n}, odhady jsou proto nepřesné. Posuzujte je vždy spolu s~intervalem.
    small_sample_controls: >-
      Počet pacientů bez události byl jen {n}, odhady pro pozdní časy jsou proto nepřesné. Posuzujte je vždy spolu
      s~intervalem.
  methods:
    outcome: >-
      Událost označovala ve sloupci „{column}“ hodnota {positive}. Pacienti s~hodnotou {negative} byli považováni za
      cenzorované.
    other_outcomes: Pacienti bez údaje o~stavu byli vyřazeni.
    auc: >-
      V~každém časovém horizontu porovnávala kumulativní/dynamická ROC křivka pacienty, u~nichž do té doby nastala
      událost, s~pacienty sledovanými déle {@heagerty2000}; vahou byla převrácená hodnota Kaplanova–Meierova odhadu
      pravděpodobnosti, že pacient nebude cenzorován {@uno2007}.
    auc_interval:
      logit_score: >-
        Interval AUC tvoří vnější meze logitového intervalu se směrodatnou chybou odvozenou z~její vlivové funkce
        {@blanche2013} a~Newcombeova skórového intervalu {@newcombe2006}.
    band: Pásy kolem křivek jsou bodové intervaly na základě {n} bootstrapových výběrů, pokaždé s~nově určenými vahami.
    proportions: Podíly a~poměry byly váženy stejným způsobem a~jejich intervaly to zohledňují.
    delong: AUC byly porovnány pomocí svých vlivových funkcí u~pacientů s~výsledky obou markerů {@blanche2013}.
    omnibus: Všechny markery byly najednou porovnány stejným způsobem u~pacientů s~úplnými výsledky.
    mcnemar: Senzitivity a~specificity byly porovnány váženými párovými testy.
    added_value: Přínos markerů byl hodnocen testem poměru parciálních věrohodností.
  participants:
    all: >-
      Hodnoceni byli všichni pacienti v~datech, celkem {n}, z~toho {cases} s~událostí a~{controls} s~cenzorovaným
      pozorováním (obrázek {figure}).
    some: >-
      Analýza zahrnuje {n} z~celkem {rows} řádků dat, z~toho {cases} s~událostí a~{controls} s~cenzorovaným pozorováním
      (obrázek {figure}).
  flow:
    cases: "Událost během sledování: {n}"
    controls: "Cenzorováno: {n}"
  discrimination:
    note: >-
      AUC je vážena s~ohledem na cenzorování a~tabulka u~ní uvádí {method}; p se vztahuje k~testu proti hodnotě 0,5.
      Většina jiných programů uvádí Waldův interval. SE – směrodatná chyba.
  comparisons:
    note: Každé srovnání zahrnuje pacienty s~oběma výsledky. Rozdíl je první AUC minus druhá; p zohledňuje cenzorování.
    omnibus: >-
      U~pacientů s~výsledky všech markerů vyšel test rovnosti všech AUC χ²~=~{statistic} (počet stupňů volnosti {df};
      {p}).
  combination:
    lead: >-
      Model „{model}“ (tabulka {table}; počet pacientů s~událostí {cases}, počet cenzorovaných {controls}) odhaduje
      riziko události do daného horizontu jako 1 minus S umocněné na exp(L), kde S je uvedeno v~poznámce k~tabulce a
    caption: Koeficienty a~poměry rizik modelu „{model}“
    intercept: Centrovací konstanta
    delong_note: "Jen pro srovnání s~jinými programy: p-hodnoty testu rozdílu obou AUC jsou po řádcích {values}."
  tables:
    mcnemar:
      note: >-
        Procentní body, první test minus druhý, každý při své první prahové hodnotě. Intervaly i~p zohledňují
        cenzorování.
  primer:
    table: >-
      Test, například {test}, může mít dvojím způsobem pravdu a~dvojím způsobem se mýlit. Nemocného zachytí (skutečně
      pozitivní), nebo přehlédne (falešně negativní); u~ostatních onemocnění vyloučí (skutečně negativní), nebo vyvolá
      planý poplach (falešně pozitivní). Pacienty, jejichž sledování skončilo dříve, zastupují ti, kteří v~něm zůstali.

# With `agreement: true`, these take the place of their namesakes above.
agreement:
  measure:
    sensitivity: Pozitivní procentuální shoda
    specificity: Negativní procentuální shoda
    accuracy: Celková procentuální shoda
  measure_short:
    sensitivity: Pozitivní shoda
    specificity: Negativní shoda
  section:
    accuracy: Shoda
  column:
    cases_group: Srovnávací test pozitivní (n~=~{n})
    controls_group: Srovnávací test negativní (n~=~{n})
    present: Srovnávací test pozitivní
    absent: Srovnávací test negativní
    true_positives: Pozitivní shoda
    false_positives: 1~−~negativní shoda
  summary:
    term:
      question: Otázka
      condition: Onemocnění
      reference: Srovnávací test
      patients: Pacienti
    question:
      one: Jak dobře se {tests} shoduje se srovnávacím testem?
      few: Jak dobře se {tests} shodují se srovnávacím testem?
      other: Jak dobře se {tests} shodují se srovnávacím testem?
    patients: "{n}, z~toho {cases} ({share}) s~pozitivním a~{controls} s~negativním srovnávacím testem"
  finding:
    at_cutoff: >-
      Při prahu {rule} se test {test} shodoval se srovnávacím testem mezi jeho pozitivními výsledky u~{tp} z~celkem
      {cases} ({sensitivity}) a~mezi negativními u~{tn} z~celkem {controls} ({specificity}).
    counts: >-
      Test {test} se shodoval se srovnávacím testem mezi jeho pozitivními výsledky u~{tp} z~celkem {cases}
      ({sensitivity}) a~mezi negativními u~{tn} z~celkem {controls} ({specificity}).
  methods:
    reference: "Srovnávací test: {reference}."
    proportions: Pro podíly byly použity Wilsonovy skórové intervaly {@wilson1927}.
  flow:
    cases: "Srovnávací test pozitivní: {n}"
    controls: "Srovnávací test negativní: {n}"
    tp: shoda
    fp: neshoda
    fn: neshoda
    tn: shoda
  cutoffs:
    lead:
      one: Tabulka {counts} porovnává výsledky testu se srovnávacím testem a~tabulka {measures} uvádí jejich shodu.
      few: Tabulka {counts} porovnává výsledky testu se srovnávacím testem a~tabulky {measures} uvádějí jejich shodu.
      other: Tabulka {counts} porovnává výsledky testu se srovnávacím testem a~tabulky {measures} uvádějí jejich shodu.
    tradeoff:
      one: Posunem prahu se zvyšuje pozitivní shoda na úkor negativní, nebo naopak (obrázek {figure}).
      few: Posunem prahu se zvyšuje pozitivní shoda na úkor negativní, nebo naopak (obrázky {figure}).
      other: Posunem prahu se zvyšuje pozitivní shoda na úkor negativní, nebo naopak (obrázky {figure}).
    counts_caption: Výsledky hodnoceného a~srovnávacího testu
    measures_caption: Shoda se srovnávacím testem
    rates_caption: Pozitivní a~negativní procentuální shoda
    predictive_caption: Celková procentuální shoda
  axis:
    sensitivity: Pozitivní shoda
    false_positive_rate: 1 − negativní shoda
  figure:
    sensitivity_line: Pozitivní shoda (plná čára v~barvě markeru)
    specificity_line: Negativní shoda
  figures:
    thresholds:
      caption: Shoda v~závislosti na prahu
      note: Svislé čáry vyznačují prahové hodnoty.
    roc_points:
      caption: Shoda se srovnávacím testem
      note: Čím blíže levému hornímu rohu bod leží, tím je shoda větší. Kříž vyznačuje {ci}.
  primer:
    table: >-
      Dva testy se mohou dvojím způsobem shodovat a~dvojím způsobem rozcházet. Z~pozitivních výsledků srovnávacího testu
      (celkem {cases}) se test {test} shodoval u~{tp} a~rozcházel u~{fn}. Z~negativních (celkem {controls}) se shodoval
      u~{tn} a~rozcházel u~{fp}.
    rates: >-
      Tyto podíly jsou pozitivní procentuální shoda, zde {sensitivity}, a~negativní procentuální shoda, zde
      {specificity}. Žádný z~nich neříká, který test má pravdu.
    threshold: >-
      Z~měření se stane test s~výsledkem ano, nebo ne, teprve když se stanoví práh. Při mírném prahu {lenient} má {marker}
      pozitivní shodu {lenient_sensitivity} a~negativní shodu {lenient_specificity}. Při přísném prahu {strict} je to
      {strict_sensitivity} a~{strict_specificity}.
    curve: >-
      ROC křivka zobrazuje všechny prahy najednou (obrázek {figure}). Test s~dokonalou shodou dosáhne levého horního rohu
      a~plocha pod jeho křivkou (AUC) je 1. Nesouvisející test sleduje úhlopříčku a~má plochu 0,5. Pro {marker} činí
      plocha {auc}.

plan: # every count here is at least five, so its noun has one form
  auc:
    aim: Cílem studie je prokázat, že plocha pod ROC křivkou (AUC) je větší než {null}. Očekávaná AUC je {auc}.
    logit_score: >-
      Tento závěr bude přijat, bude-li celý oboustranný {ci} ležet nad hodnotou {null}; interval budou tvořit vnější
      meze logitového intervalu {@perme2019} a~Newcombeova skórového intervalu {@newcombe2006}. Výpočet používá
      binormální rozptyl AUC podle Obuchowské {@obuchowski2004}.
    obuchowski: >-
      Výpočet vychází ze vzorce Obuchowské {@obuchowski2004} pro oboustranný test proti hodnotě {null} na hladině
      významnosti {alpha}.
  compare:
    aim: >-
      Cílem studie je zjistit rozdíl mezi plochami pod ROC křivkou (AUC) dvou testů provedených u~týchž pacientů.
      Očekávané hodnoty AUC jsou {first} a~{second}, korelace mezi jejich odhady je {correlation}.
    test: >-
      AUC budou porovnány oboustranným DeLongovým párovým testem {@delong1988} na hladině významnosti {alpha}. Výpočet
      používá binormální rozptyl AUC podle Obuchowské {@obuchowski2004}.
  power:
    target: Požadovaná síla testu je {power}.
    reached: Při tomto rozsahu souboru je očekávaná síla testu {power}.
  precision:
    aim:
      both: Cílem studie je odhadnout senzitivitu a~specificitu, jejichž očekávané hodnoty jsou {sensitivity} a~{specificity}.
      sensitivity: Cílem studie je odhadnout senzitivitu, jejíž očekávaná hodnota je {sensitivity}.
      specificity: Cílem studie je odhadnout specificitu, jejíž očekávaná hodnota je {specificity}.
    wilson: Výpočet vychází z~postupu Budererové {@buderer1996} a~používá {ci} podle Wilsonovy skórové metody {@wilson1927}.
    exact: >-
      Výpočet vychází z~postupu Budererové {@buderer1996} a~používá {ci} podle exaktní Clopperovy–Pearsonovy metody
      {@clopper1934}.
    buderer: Výpočet vychází ze vzorce Budererové {@buderer1996} a~používá {ci} podle normální aproximace.
    target: Poloviční šířka intervalu v~procentních bodech nemá překročit {margin}.
    reached:
      both: >-
        Očekávaná poloviční šířka v~procentních bodech je pak {sensitivity} pro senzitivitu a~{specificity} pro
        specificitu.
      sensitivity: Očekávaná poloviční šířka v~procentních bodech je pak {sensitivity}.
      specificity: Očekávaná poloviční šířka v~procentních bodech je pak {specificity}.
  needed:
    cohort: >-
      Při prevalenci {prevalence} je zapotřebí {patients} hodnotitelných pacientů (přibližně {cases} případů
      a~{controls} kontrol).
    groups: Je zapotřebí {patients} hodnotitelných pacientů ({cases} případů a~{controls} kontrol).
  fixed:
    cohort: >-
      Studie bude mít {patients} hodnotitelných pacientů (při prevalenci {prevalence} přibližně {cases} případů
      a~{controls} kontrol).
    groups: Studie bude mít {patients} hodnotitelných pacientů ({cases} případů a~{controls} kontrol).
  dropout: S~ohledem na očekávanou ztrátu {dropout} účastníků bude zařazeno {enrolled} pacientů.
  floor: Pro každou skupinu bylo stanoveno minimum {fewest} pacientů.
  rough: Má-li některá skupina méně než {fewest} pacientů, je výpočet pouze orientační.
  pilot: "Převzato z~pilotní studie: {values}."
  taken:
    auc: AUC
    cv_auc: AUC po křížové validaci
    first_auc: první AUC
    second_auc: druhá AUC
    correlation: korelace
    sensitivity: senzitivita
    specificity: specificita
    corrected_sensitivity: senzitivita s~korekcí na optimismus
    corrected_specificity: specificita s~korekcí na optimismus
    prevalence: prevalence
    ratio: poměr kontrol k~případům
  figure:
    patients: Hodnotitelní pacienti
    power: Síla testu (%)
    margin: Poloviční šířka (procentní body)
    sensitivity: Senzitivita
    specificity: Specificita
    planned: Plánovaný rozsah (n~=~{patients})
    target: Cíl
