# The TRIPOD+AI checklist.

section:
  tripod: Kontrolní seznam TRIPOD+AI

tripod:
  lead: >-
    Tabulka {table} ve zkráceném znění přebírá seznam TRIPOD+AI pro studie predikčních modelů {@collins2024}. Některé
    body se týkají jen vývoje modelu, jiné jen jeho hodnocení. Body označené „Doplnit“ zbývají na autory, kteří by měli
    také uvést, které se studie netýkají.
  caption: Kontrolní seznam TRIPOD+AI
  rest:
    6b: Autoři by měli doplnit kritéria pro zařazení do datového souboru.
    "7": Autoři by měli doplnit úpravy provedené před uložením datového souboru.
    12a: Autoři by měli doplnit důvod, proč byla data použita takto.
    12c: Autoři by měli doplnit důvod volby modelu a~případné další zkoušené modely.
    12e: Autoři by měli doplnit důvod, proč tyto míry odpovídají účelu modelu.
    "15": Autoři by měli doplnit zdůvodnění každého prahu.
    20a: Autoři by měli doplnit pacienty, kteří se do datového souboru nedostali.
    20b: Autoři by měli doplnit časové údaje, léčbu a~rozdíly mezi demografickými skupinami.
    "22": Autoři by měli doplnit případná omezení jeho užití.
    23a: Autoři by měli doplnit důležité podskupiny, které zde případně chybějí.
  group:
    "1": Název a~abstrakt
    3a: Úvod
    5a: Metody
    18a: Otevřená věda a~zapojení veřejnosti
    20a: Výsledky
    "25": Diskuse
  item:
    "1": Název uvádí sledovaný výsledek, populaci a~zda byl model vyvinut, nebo hodnocen
    "2": Abstrakt podle TRIPOD+AI for Abstracts
    3a: Klinický problém, dřívější modely a~proč je třeba tento
    3b: Pro koho je model určen, kdo jej bude používat a~v~které fázi péče
    3c: Známé nerovnosti ve zdraví mezi sociálními a~demografickými skupinami
    "4": "Cíle: vývoj, validace, nebo obojí"
    5a: Původ každého souboru dat, důvod jeho volby a~koho reprezentuje
    5b: Začátek a~konec náboru a~konec sledování
    6a: Prostředí studie, počet center a~jejich poloha
    6b: Kdo mohl být zařazen
    6c: Podaná léčba a~jak ji analýza zohlednila
    "7": Příprava a~kontrola dat a~zda byly ve všech skupinách stejné
    8a: "Sledovaný výsledek a~jeho horizont: proč byl zvolen, jak a~kdy byl zjišťován a~zda ve všech skupinách stejně"
    8b: Kdo výsledek posuzoval, pokud vyžadoval úsudek
    8c: Zaslepení těch, kdo výsledek hodnotili
    9a: Volba a~předvýběr možných prediktorů (vývoj)
    9b: "Každý prediktor: definice, způsob a~čas měření, případné zaslepení"
    9c: Kdo prediktory posuzoval, pokud vyžadovaly úsudek
    "10": Z~čeho vychází velikost každého souboru a~proč stačí
    "11": Jak se naložilo s~chybějícími hodnotami a~proč byla data vyřazena
    12a: Která data sloužila k~odhadu modelu a~která k~jeho ověření (vývoj)
    12b: V~jaké podobě každý prediktor do modelu vstoupil (vývoj)
    12c: Typ modelu a~důvod volby, jeho sestavení, ladění a~interní validace (vývoj)
    12d: Jak se naložilo s~rozdíly mezi centry či jinými shluky
    12e: Jak a~proč byla výkonnost měřena, zobrazena a~porovnána
    12f: Případná rekalibrace či jiná úprava modelu (hodnocení)
    12g: Jak byla získána predikce pro každého pacienta (hodnocení)
    "13": Případné vyvažování skupin podle výsledku a~následná rekalibrace
    "14": Co se udělalo pro spravedlivost modelu a~proč
    "15": Co je výstupem modelu a~z~čeho vycházejí případné prahy (vývoj)
    "16": Čím se data pro hodnocení liší od vývojových v~prostředí, kritériích zařazení a~definicích
    "17": Schválení etickou komisí a~informovaný souhlas, nebo upuštění od něj
    18a: Financování a~role poskytovatelů
    18b: Střety zájmů každého autora
    18c: Kde najít protokol, pokud existuje
    18d: Registr a~číslo, pokud byla studie registrována
    18e: Zda a~jak lze získat data
    18f: Zda a~jak lze získat kód analýzy
    "19": Zda a~jak se zapojili pacienti a~veřejnost
    20a: Tok účastníků, s~výsledky a~případnou dobou sledování
    20b: Charakteristiky účastníků, celkem a~podle zdroje
    20c: Prediktory a~výsledek ve srovnání s~vývojovými daty (hodnocení)
    "21": Počet pacientů a~událostí v~každé analýze
    "22": Úplný model, aby jej mohli použít i~jiní, a~podmínky užití (vývoj)
    23a: Výkonnost s~intervaly spolehlivosti, i~v~důležitých podskupinách
    23b: Jak se výkonnost lišila mezi shluky, pokud se to zkoumalo
    "24": Případný upravený model a~jeho výkonnost (hodnocení)
    "25": Co výsledky znamenají vzhledem k~dřívějším studiím a~ke spravedlivosti
    "26": Omezení, zkreslení a~zobecnitelnost
    27a: Co má uživatel dělat, je-li vstup nekvalitní nebo chybí (vývoj)
    27b: Co musí uživatelé dělat a~umět, aby model použili (vývoj)
    27c: Jaký výzkum by měl následovat
