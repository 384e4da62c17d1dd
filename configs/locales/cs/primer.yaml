# How to read the report.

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

figures:
  primer:
    caption: Dokonalý, bezcenný a~skutečný test
    note: Stínování vyznačuje plochu pod křivkou.

clustered:
  primer:
    table: >-
      Test může mít dvojím způsobem pravdu a~dvojím způsobem se mýlit. Z~jednotek s~onemocněním (celkem {cases}) test
      {test} zachytil {tp} (skutečně pozitivní) a~přehlédl {fn} (falešně negativní). Z~ostatních (celkem {controls})
      onemocnění vyloučil u~{tn} (skutečně negativní) a~vyvolal planý poplach u~{fp} (falešně pozitivní). Jeden pacient
      může mít více jednotek.
    rates: >-
      Senzitivita je podíl jednotek s~onemocněním, které test zachytí, zde {sensitivity}. Specificita je podíl ostatních,
      u~nichž onemocnění vyloučí, zde {specificity}.

time_to_event:
  primer:
    table: >-
      Test, například {test}, může mít dvojím způsobem pravdu a~dvojím způsobem se mýlit. Nemocného zachytí (skutečně
      pozitivní), nebo přehlédne (falešně negativní); u~ostatních onemocnění vyloučí (skutečně negativní), nebo vyvolá
      planý poplach (falešně pozitivní). Pacienty, jejichž sledování skončilo dříve, zastupují ti, kteří v~něm zůstali.

agreement:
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
