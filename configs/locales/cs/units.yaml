# Clustered data: the messages that would otherwise count units as patients.

clustered:
  column:
    measured: Jednotky
    set: Jednotky
  finding:
    overall_meaning: >-
      Celková AUC je podíl správně seřazených dvojic jednotek ze dvou různých tříd, zprůměrovaný přes dvojice tříd.
    model_unvalidated: >-
      Model „{model}“ dosáhl AUC {apparent} u~jednotek, na nichž byl odhadnut. Pro křížovou validaci bylo příliš málo
      pacientů.
  methods:
    rule:
      max_accuracy: Práh pro nejvyšší přesnost správně zařazuje nejvíce jednotek.
    outcome: >-
      Jednotky se sledovaným onemocněním (případy) měly ve sloupci „{column}“ hodnotu {positive}, kontroly hodnotu
      {negative}.
    other_outcomes: Jednotky s~jinou nebo chybějící hodnotou byly vyřazeny.
    nothing_missing: U~hodnocených jednotek žádný výsledek testu nechyběl.
    complete_cases: Hodnoceny byly jen jednotky s~výsledky všech markerů.
    available_cases: >-
      Každý marker byl hodnocen u~všech jednotek, které měly jeho výsledek, a~každé srovnání či model u~těch, které měly
      všechny potřebné markery. Žádné hodnoty nebyly imputovány.
    censoring: >-
      Jednotky s~hodnotou {negative} byly považovány za cenzorované. Předpokládalo se, že cenzorování nezávisí na
      markerech ani na výsledku, tedy že jednotky s~dříve ukončeným sledováním měly stejnou prognózu jako ty, které ve
      sledování zůstaly.
  tables:
    cutoff_pairs:
      lead: Dva prahy rozdělují jednotky do všech tří tříd najednou (tabulka {table}).
    mcnemar:
      lead: Tabulka {table} porovnává testy při jejich prahových hodnotách u~jednotek s~oběma výsledky.
    follow_up:
      lead: >-
        V~každém časovém horizontu jsou případy jednotky, u~nichž už událost nastala, a~kontrolami ty, které byly až do
        něj sledovány bez události (tabulka {table}).
      note: >-
        Jednotky cenzorované před horizontem nepatří mezi případy ani kontroly; ostatní jsou váženy tak, aby je
        zastoupily. Riziko je Kaplanův–Meierův odhad.
    calibration:
      lead: Kalibrace ověřuje, zda se například riziko 20~% naplní u~20 ze 100 jednotek (tabulka {table}).
    concordance:
      lead: >-
        Index konkordance (C) je pravděpodobnost, že ze dvou jednotek měla horší výsledek ta, u~níž událost nastane
        dříve: 0,5 odpovídá hodu mincí a~1 bezchybnému pořadí (tabulka {table}).
    concordance_differences:
      note: Každý rozdíl je první hodnota minus druhá, a~to u~jednotek, které mají oba výsledky.
    net_benefit:
      note: >-
        Čistý počet skutečně pozitivních na jednotku; neléčit nikoho dává 0. Zisk je určen na týchž pacientech a~při
        stejném dělení dat.
  figures:
    precision_recall:
      lead: >-
        Preciznost, tedy podíl správných výsledků mezi pozitivními, s~rostoucím počtem zachycených případů obvykle klesá
        ({where}).
    calibration_plot:
      note: Křivka je vyhlazená. Sloupce ukazují rozdělení rizik u~jednotek s~onemocněním (nahoru) a~bez něj (dolů).
    model:
      note: Křivka modelu je zdánlivá. Křivka každého markeru vychází ze všech jednotek, které mají jeho výsledek.
    risk_groups:
      lead: Každá prahová hodnota dělí jednotky do dvou skupin, jejichž riziko lze sledovat v~čase ({where}).
  participants:
    baseline: Charakteristiky jednotek shrnuje tabulka {table}.
    classes: Rozdělení hodnocených jednotek (n~=~{n}) do tříd ukazuje obrázek {figure}.
  summary:
    question:
      one: Jak dobře odliší {tests} jednotky s~onemocněním od jednotek bez něj?
      few: Jak dobře odliší {tests} jednotky s~onemocněním od jednotek bez něj?
      other: Jak dobře odliší {tests} jednotky s~onemocněním od jednotek bez něj?
    question_many:
      one: Jak dobře odliší {n} marker jednotky s~onemocněním od jednotek bez něj?
      few: Jak dobře odliší {n} markery jednotky s~onemocněním od jednotek bez něj?
      other: Jak dobře odliší {n} markerů jednotky s~onemocněním od jednotek bez něj?
  caution:
    identical_ranks: >-
      {names}: oba markery řadí jednotky s~onemocněním vůči jednotkám bez něj stejně. AUC jsou shodné a~není co
      testovat.
    one_result: >-
      {names}: všechny jednotky mají stejný výsledek testu, takže jedna prediktivní hodnota a~některé poměry nejsou
      definovány.
    constant_marker: >-
      {names}: všechny jednotky mají stejnou hodnotu, takže je nelze rozlišit. Interval ani p-hodnota se neuvádějí.
    many_missing: >-
      {names}: výsledek chybí u~více než desetiny jednotek. Pokud se tyto jednotky liší od ostatních, jsou odhady
      zkreslené.
    subgroup_missing: >-
      {names}: u~některých jednotek hodnota chybí. Započítávají se do celého souboru, ale do žádné podskupiny.
    small_validation: Jedna skupina validačního souboru má méně než 30 jednotek, odhady v~něm jsou proto nepřesné.
  primer:
    threshold: >-
      Z~měření se stane test s~odpovědí ano, nebo ne, až když zvolíme práh. Při mírném prahu {lenient} má marker
      {marker} senzitivitu {lenient_sensitivity} a~specificitu {lenient_specificity}. Při přísném prahu {strict} je to
      {strict_sensitivity} a~{strict_specificity}. Cenou za méně přehlédnutých případů je více planých poplachů
      a~nejlepší kompromis závisí na tom, která chyba škodí více.
    curve: >-
      ROC křivka zobrazuje všechny prahy najednou: vynáší podíl zachycených případů proti podílu planých poplachů
      (obrázek {figure}). Dokonalý test dosáhne levého horního rohu a~plocha pod jeho křivkou (AUC) je 1. Bezcenný test
      sleduje úhlopříčku a~má plochu 0,5. U~markeru {marker} je plocha {auc}.
  horizons:
    no_competing_event: >-
      U~žádné jednotky v~modelu „{model}“ konkurující událost nenastala, její intenzita se proto považuje za nulovou.
    competing_model: >-
      Riziko jednotky závisí i~na tom, jak brzy lze čekat konkurující událost. Tabulka {table} uvádí Coxovu regresi této
      události na prediktorech modelu „{model}“ (konkurujících událostí: {n}).
  validation:
    lead: >-
      Zafixované prahové hodnoty a~modely byly použity u~dalších jednotek, celkem {n}, z~toho {cases} s~onemocněním
      a~{controls} bez něj.
  combination:
    lead: >-
      Model „{model}“ (tabulka {table}; počet případů {cases}, počet kontrol {controls}) odhaduje riziko, že jednotka má
      onemocnění, jako 1~/~(1~+~exp(−L)), kde
  prognosis:
    methods:
      differences: Rozdíly konkordance byly testovány u~jednotek s~oběma výsledky.
    number_at_risk: Počet v~riziku
