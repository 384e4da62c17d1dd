# A screen of many markers.

column:
  rank: Pořadí
  fdr: FDR
  after_selection: Po korekci na výběr ({ci})

finding:
  screen: >-
    Počet prověřených markerů: {total}. Při podílu falešných objevů {rate} je počet markerů s~AUC nad 0,5 roven {above}
    a~s~AUC pod 0,5 roven {below}.
  selection: >-
    Nejlepší markery (celkem {top}) měly průměrnou AUC {seen}, každý ve svém směru. Křížová validace připisuje výběru
    {optimism}, takže u~nových pacientů lze očekávat asi {expected}.
  screen_horizon: Markery jsou seřazeny a~zde popsány pro události {scope}.

caution:
  selected_markers: >-
    Podrobně popsané markery byly vybrány jako nejlepší z~mnoha, což nadhodnocuje jejich AUC, intervaly i~výsledky při
    prahových hodnotách. Ověřte je u~nových pacientů.
  untested_markers: Některé markery jsou konstantní nebo mají v~jedné skupině příliš málo výsledků. Jsou uvedeny na konci, bez p-hodnoty.

methods:
  screen: >-
    Všechny markery byly seřazeny podle p-hodnoty své AUC, v~obou směrech a~bez obracení, a~podíly falešných objevů byly
    vypočteny metodou Benjaminiho a~Hochberga {@benjamini1995}. Optimismus nejlepších markerů byl odhadnut jejich novým
    výběrem v~každé části opakované křížové validace.
    AUC každého z~nich byla korigována tak, že z~její vzdálenosti od 0,5 zůstal jen podíl, který si markery téhož pořadí
    udržely u~vynechaných pacientů. Ve stejném poměru byl snížen korigovaný Youdenův index při jeho prahových hodnotách.

tables:
  ranking:
    lead: Přední markery uvádí tabulka {table}. Další oddíly popisují ty zvýrazněné.
    caption: Markery seřazené podle síly důkazu
    note: >-
      AUC pod 0,5 ukazuje opačným směrem. FDR je podíl falešných objevů, při němž by byl marker přijat. Všechny markery
      jsou v~souboru {file}.

axis:
  markers: Počet markerů
  strength: −log₁₀ p

figure:
  discovered: Podíl falešných objevů pod {rate}
  not_discovered: Ostatní

figures:
  overview:
    lead: Markery, které nenesou žádnou informaci, se hromadí kolem AUC 0,5 ({where}).
    caption: AUC všech markerů
    note: Vlevo rozdělení AUC, vpravo každá z~nich proti síle důkazu. Přerušovaná čára odpovídá náhodě.
