# Two designs at once. Each block settles the messages that both of its designs replace.

agreement+clustered:
  summary:
    question:
      one: Jak dobře se {tests} shoduje se srovnávacím testem?
      few: Jak dobře se {tests} shodují se srovnávacím testem?
      other: Jak dobře se {tests} shodují se srovnávacím testem?
    patients: >-
      {patients}; jednotek celkem {n}, z~toho {cases} ({share}) s~pozitivním a~{controls} s~negativním srovnávacím
      testem
  finding:
    at_cutoff: >-
      Při prahu {rule} se test {test} shodoval se srovnávacím testem mezi jeho pozitivními výsledky u~{tp} z~celkem
      {cases} ({sensitivity}) a~mezi negativními u~{tn} z~celkem {controls} ({specificity}).
  methods:
    proportions: Pro podíly byly použity robustní intervaly zohledňující shluky {@rao1992}.
    mcnemar: Pozitivní a~negativní shody byly porovnány robustními párovými testy zohledňujícími shluky.
  primer:
    rates: >-
      Tyto podíly jsou pozitivní procentuální shoda, zde {sensitivity}, a~negativní procentuální shoda, zde
      {specificity}. Žádný z~nich neříká, který test má pravdu.
    table: >-
      Dva testy se mohou dvojím způsobem shodovat a~dvojím způsobem rozcházet. Z~pozitivních výsledků srovnávacího testu
      (celkem {cases}) se test {test} shodoval u~{tp} a~rozcházel u~{fn}. Z~negativních (celkem {controls}) se shodoval
      u~{tn} a~rozcházel u~{fp}. Jeden pacient může mít více jednotek.
    threshold: >-
      Z~měření se stane test s~výsledkem ano, nebo ne, teprve když se stanoví práh. Při mírném prahu {lenient} má
      {marker} pozitivní shodu {lenient_sensitivity} a~negativní shodu {lenient_specificity}. Při přísném prahu {strict}
      je to {strict_sensitivity} a~{strict_specificity}.
    curve: >-
      ROC křivka zobrazuje všechny prahy najednou (obrázek {figure}). Test s~dokonalou shodou dosáhne levého horního
      rohu a~plocha pod jeho křivkou (AUC) je 1. Nesouvisející test sleduje úhlopříčku a~má plochu 0,5. Pro {marker}
      činí plocha {auc}.

clustered+time_to_event:
  caution:
    small_sample_cases: >-
      Počet jednotek s~událostí byl jen {n}, odhady jsou proto nepřesné. Posuzujte je vždy spolu s~intervalem.
    small_sample_controls: >-
      Počet jednotek bez události byl jen {n}, odhady pro pozdní časy jsou proto nepřesné. Posuzujte je vždy spolu
      s~intervalem.
  comparisons:
    by_interval: Jeho interval a~p zohledňují cenzorování i~shluky. Waldovu p-hodnotu uvádějí ostatní programy.
    omnibus: U~jednotek s~výsledky všech markerů vyšel test rovnosti všech AUC {result}.
  discrimination:
    note: >-
      AUC je vážena s~ohledem na cenzorování a~tabulka u~ní uvádí {method}; p se vztahuje k~testu proti hodnotě 0,5. Oba
      intervaly zohledňují shluky. SE – směrodatná chyba.
  finding:
    at_cutoff: Při prahu {rule} měl test {test} senzitivitu {sensitivity} a~specificitu {specificity}.
    meaning_higher: >-
      Porovnáme-li tedy {pairs} dvojic jednotek, vždy jednu s~událostí do té doby a~jednu bez ní, u~{right} z~nich má
      vyšší hodnotu jednotka s~událostí.
    meaning_lower: >-
      Porovnáme-li tedy {pairs} dvojic jednotek, vždy jednu s~událostí do té doby a~jednu bez ní, u~{right} z~nich má
      nižší hodnotu jednotka s~událostí.
  summary:
    question:
      one: Jak dobře předpovídá {tests}, u~koho událost nastane?
      few: Jak dobře předpovídají {tests}, u~koho událost nastane?
      other: Jak dobře předpovídají {tests}, u~koho událost nastane?
    question_many:
      one: Jak dobře předpovídá {n} marker, u~koho událost nastane?
      few: Jak dobře předpovídají {n} markery, u~koho událost nastane?
      other: Jak dobře předpovídá {n} markerů, u~koho událost nastane?
    patients: >-
      {patients}; jednotek celkem {n}, z~toho {cases} ({share}) s~událostí během sledování a~{controls} s~cenzorovaným
      pozorováním
  methods:
    outcome: Událost označovala ve sloupci „{column}“ hodnota {positive}.
    other_outcomes: Jednotky bez údaje o~stavu byly vyřazeny.
    auc: >-
      V~každém časovém horizontu porovnávala kumulativní/dynamická ROC křivka jednotky, u~nichž do té doby nastala
      událost, s~jednotkami do té doby sledovanými bez události {@heagerty2000}; vahou byla převrácená hodnota
      Kaplanova–Meierova odhadu pravděpodobnosti, že jednotka nebude cenzorována {@uno2007}. Riziko je Kaplanův–Meierův
      odhad s~Wilsonovým intervalem pro efektivní velikost výběru.
    auc_interval:
      logit_score: >-
        Interval AUC tvoří vnější meze logitového intervalu se směrodatnou chybou odvozenou z~její vlivové funkce
        {@blanche2013}, sečtené v~rámci každého pacienta, a~Newcombeova skórového intervalu {@newcombe2006}.
    band: >-
      Pásy kolem křivek jsou bodové intervaly na základě {n} bootstrapových výběrů pacientů se všemi jejich jednotkami,
      pokaždé s~nově určenými vahami.
    delong: >-
      AUC byly porovnány pomocí svých vlivových funkcí, sečtených v~rámci každého pacienta, u~jednotek s~výsledky obou
      markerů {@blanche2013}.
    mcnemar: Senzitivity a~specificity byly porovnány váženými párovými testy zohledňujícími shluky.
    omnibus: >-
      Všechny markery byly najednou porovnány Hotellingovým F-testem na základě vlivových funkcí, sečtených v~rámci
      každého pacienta, u~jednotek s~úplnými výsledky.
    proportions: Podíly a~poměry byly váženy stejným způsobem a~jejich intervaly zohledňují váhy i~shluky.
    square_and_add: >-
      AUC byly porovnány u~jednotek s~výsledky obou markerů. Interval rozdílu vzniká kvadratickým složením mezí obou AUC
      {@zou2008} s~korelací jejich vlivových funkcí {@blanche2013}, sečtených v~rámci každého pacienta; p-hodnota
      pochází z~odpovídajícího testu.
    added_value: >-
      Koeficienty mají robustní směrodatné chyby zohledňující shluky {@liang1986} a~přínos markerů byl hodnocen
      robustním Waldovým testem.
  participants:
    all: >-
      Hodnoceny byly všechny jednotky od {patients} pacientů, celkem {n}, z~toho {cases} s~událostí a~{controls}
      s~cenzorovaným pozorováním (obrázek {figure}).
    split: >-
      Z~celkem {rows} řádků dat jich bylo do validačního souboru vyčleněno {validation}. Vývojový soubor čítal {n}
      jednotek od {patients} pacientů, z~toho {cases} s~událostí a~{controls} s~cenzorovaným pozorováním (obrázek
      {figure}).
    some: >-
      Analýza zahrnuje {n} z~celkem {rows} řádků dat, tj. jednotek od {patients} pacientů, z~toho {cases} s~událostí
      a~{controls} s~cenzorovaným pozorováním (obrázek {figure}).
  primer:
    table: >-
      Test, například {test}, může mít dvojím způsobem pravdu a~dvojím způsobem se mýlit. Jednotku s~onemocněním zachytí
      (skutečně pozitivní), nebo přehlédne (falešně negativní); u~ostatních onemocnění vyloučí (skutečně negativní),
      nebo vyvolá planý poplach (falešně pozitivní). Jednotky, jejichž sledování skončilo dříve, zastupují ty, které
      v~něm zůstaly.
  tables:
    mcnemar:
      note: >-
        Procentní body, první test minus druhý, každý při své první prahové hodnotě. Intervaly i~p zohledňují
        cenzorování i~shluky.
    calibration:
      lead: >-
        Kalibrace ověřuje, zda například ze 100 jednotek s~rizikem 20~% nastane událost do horizontu u~20 (tabulka
        {table}).
  validation:
    lead: >-
      Zafixované prahové hodnoty a~modely byly použity u~dalších jednotek, celkem {n}, z~toho {cases} s~událostí během
      sledování a~{controls} bez ní.
  combination:
    lead: >-
      Model „{model}“ (tabulka {table}; počet jednotek s~událostí {cases}, počet cenzorovaných {controls}) odhaduje
      riziko události do daného horizontu jako 1 minus S~umocněné na exp(L), kde S~je uvedeno v~poznámce k~tabulce a
  figures:
    calibration_plot:
      note: >-
        Křivka je vyhlazená a~zohledňuje cenzorování. Sloupce ukazují rozdělení rizik u~jednotek s~událostí do horizontu
        (nahoru) a~bez ní (dolů).

clustered+competing:
  summary:
    patients: >-
      {patients}; jednotek celkem {n}, z~toho {cases} ({share}) s~událostí během sledování a~{controls} s~konkurující
      událostí nebo s~cenzorovaným pozorováním
  participants:
    all: >-
      Hodnoceny byly všechny jednotky od {patients} pacientů, celkem {n}, z~toho {cases} s~událostí, {competing}
      s~konkurující událostí a~{controls} s~cenzorovaným pozorováním (obrázek {figure}).
    split: >-
      Z~celkem {rows} řádků dat jich bylo do validačního souboru vyčleněno {validation}. Vývojový soubor čítal {n}
      jednotek od {patients} pacientů, z~toho {cases} s~událostí, {competing} s~konkurující událostí a~{controls}
      s~cenzorovaným pozorováním (obrázek {figure}).
    some: >-
      Analýza zahrnuje {n} z~celkem {rows} řádků dat, tj. jednotek od {patients} pacientů, z~toho {cases} s~událostí,
      {competing} s~konkurující událostí a~{controls} s~cenzorovaným pozorováním (obrázek {figure}).
  methods:
    outcome: >-
      Událost označovala ve sloupci „{column}“ hodnota {positive}. U~jednotek s~hodnotou {competing} nastala konkurující
      událost, která ji vylučuje.
    auc: >-
      V~každém časovém horizontu porovnávala kumulativní/dynamická ROC křivka jednotky, u~nichž do té doby nastala
      událost, se všemi ostatními včetně jednotek s~konkurující událostí {@blanche2013}; vahou byla převrácená hodnota
      Kaplanova–Meierova odhadu pravděpodobnosti, že jednotka nebude cenzorována {@uno2007}. Riziko je
      Aalenův–Johansenův odhad {@aalen1978} s~Wilsonovým intervalem pro efektivní velikost výběru.
    fit:
      cox: >-
        Coxovy regrese ({models}) byly odhadnuty zvlášť pro událost a~pro konkurující událost, s~Efronovou metodou pro
        shodné časy {@cox1972}. Skórem jednotky bylo absolutní riziko, které z~obou plyne {@benichou1990}; při
        porovnáních se přínos testoval v~obou současně.
  tables:
    follow_up:
      lead: >-
        V~každém časovém horizontu jsou případy jednotky, u~nichž už událost nastala. Kontrolami jsou jednotky dosud
        v~riziku a~ty, u~nichž nastala konkurující událost (tabulka {table}).
      note: >-
        Jednotky cenzorované před horizontem nepatří mezi případy ani kontroly; ostatní jsou váženy tak, aby je
        zastoupily. Riziko je Aalenův–Johansenův odhad, který zohledňuje konkurující události.
    concordance:
      note: >-
        Počet událostí a~Harrellovo C se týkají celé doby sledování. Unovo C se týká událostí {by_then} a~je váženo
        s~ohledem na cenzorování. U~obou se má za to, že u~jednotky s~konkurující událostí sledovaná událost nikdy
        nenastane (Wolbersova definice).
  combination:
    lead: >-
      V~modelu „{model}“ (tabulka {table}; počet jednotek s~událostí {cases}, bez ní {controls}) je intenzita události
      součinem základní intenzity a~exp(L). Riziko do daného horizontu závisí i~na intenzitě konkurující události,
      a~nelze je proto určit jen z~L. Zde
  prognosis:
    methods:
      concordance: >-
        Konkordance byla měřena Harrellovým C za celou dobu sledování {@harrell1996} a~Unovým C do posledního horizontu
        {@uno2011}; u~jednotky s~konkurující událostí se mělo za to, že sledovaná událost nikdy nenastane
        {@wolbers2014}.
