rules:
  dollar: (dollars|dollar)
  crown: (kroner|krone|krona|kronor|kronur|crowns|crown|kronas|krones)
  money: (currency|money|ones|one)

concepts:
  from: {list: currencies}
  to: {list: currencies}
  currency: {list: currencies}
  amount: {range: [0.0, 1000000000000000.0], hundredths: [cent, cents, penny, pence, p]}
  duration: {list: durations}
  exchange:
    - (exchange|exchanges|currency exchange|conversion|currency|forex|foreign exchange|f x|fx|cross|spot) (rate|rates)
    - (exchange|exchanging|convert|converting|converted|conversion|forex|foreign exchange|currency exchange|currencies)
    - (change|changing|swap|trade|sell|selling) [some|my] (money|currency|cash)
    - (change|changing|sell|selling|trade|swap)
  interest:
    - (interest|deposit|savings|saving) (rate|rates)
    - (interest|deposit|deposits|savings|savings account|term deposit|fixed deposit|yield|yields|yielding)
    - (earn|earns|earning|invest|return|returns)
  rate: [rate, rates, quote, price]
  worth: [worth, how much, how many, value, equal, equals, equivalent]
  versus: [against, versus, vs, trading, going for, compared (to|with)]
  home: ["[(set|change|make)] [my|the] (home|default) currency"]
  which: [which home currency]

lists:
  currencies:
    # A phrase under several codes is ambiguous, and gets a question.
    values:
      USD: [US dollars, <dollar>, (u s|american|united states|usa) <dollar>, us dollar, "buck[s]", "greenback[s]", "(usd|u s d) [<dollar>]", "(american|america|united states|the states|usa|the us|u s) [currency|money]", $]
      EUR: [euros, euro, (eur|e u r), "(european|europe|eurozone|france|germany|spain|italy) [currency|money]", €]
      GBP: [British pounds, (pounds|pound), "[pound|pounds|british] sterling", quid, (british|uk|u k|english|great british|great britain) (pound|pounds), (gbp|g b p), "(british|britain|england|uk|u k|united kingdom) [currency|money]", £]
      JPY: [Japanese yen, yen, "[japan|japanese] yen[s]", (jpy|j p y), "(japanese|japan) [currency|money]", ¥]
      CHF: [Swiss francs, "[swiss] (francs|franc)", "[swiss] (franks|frank)", (chf|c h f|swissy), "(swiss|switzerland) [currency|money]"]
      CAD: [Canadian dollars, (canadian|canada) <dollar>, "loonie[s]", (cad|c a d), "(canadian|canada) [currency|money]"]
      AUD: [Australian dollars, (australian|aussie|australia) <dollar>, "aussie[s]", (aud|a u d), "(australian|australia) [currency|money]"]
      NZD: [New Zealand dollars, (new zealand|kiwi|n z|nz) <dollar>, "kiwi[s]", (nzd|n z d), "new zealand [currency|money]"]
      HKD: [Hong Kong dollars, (hong kong|h k|hk) <dollar>, (hkd|h k d), "hong kong [currency|money]"]
      SGD: [Singapore dollars, (singapore|singaporean|sing) <dollar>, (sgd|s g d), "(singapore|singaporean) [currency|money]"]
      CNY: [Chinese yuan, "[chinese] yuan", "[chinese] renminbi [yuan]", (cny|c n y|rmb|r m b|yuans), "(chinese|china) [currency|money]"]
      INR: [Indian rupees, "[indian] (rupees|rupee)", (inr|i n r), "(indian|india) [currency|money]", ₹]
      IDR: [Indonesian rupiah, "[indonesian] rupiah[s]", (idr|i d r), "(indonesian|indonesia) [currency|money]"]
      KRW: [South Korean won, "[south] korean won", won, (krw|k r w), "[south] (korean|korea) [currency|money]"]
      MYR: [Malaysian ringgit, "[malaysian] ringgit[s]", (myr|m y r), "(malaysian|malaysia) [currency|money]"]
      THB: [Thai baht, "[thai] baht", (thb|t h b|bahts), "(thai|thailand) [currency|money]"]
      PHP: [Philippine pesos, (philippine|filipino|philippines) (pesos|peso), (pesos|peso), (php|p h p), "(philippine|filipino|philippines) [currency|money]"]
      MXN: [Mexican pesos, (mexican|mexico) (pesos|peso), (pesos|peso), (mxn|m x n), "(mexican|mexico) [currency|money]"]
      BRL: [Brazilian reais, brazilian (real|reals), (real|reals|reais), (brl|b r l), "(brazilian|brazil) [currency|money]"]
      ZAR: [South African rand, "[south african] rand[s]", (zar|z a r), "south (african|africa) [currency|money]"]
      TRY: [Turkish lira, "[turkish] (lira|liras|lire)", t r y, "(turkish|turkey) [currency|money]"]
      ILS: [Israeli shekels, "[israeli] [new] (shekels|shekel)", (ils|i l s), "(israeli|israel) [currency|money]"]
      PLN: [Polish zloty, "[polish] (zloty|zlotys|zloties)", (pln|p l n), "(polish|poland) [currency|money]"]
      HUF: [Hungarian forints, "[hungarian] (forints|forint)", (huf|h u f), "(hungarian|hungary) [currency|money]"]
      RON: [Romanian lei, "[romanian] (leu|lei)", (ron|r o n), "(romanian|romania) [currency|money]"]
      CZK: [Czech koruna, "[czech] (koruna|korunas|koruny)", czech <crown>, (crown|crowns), (czk|c z k), "(czech|czech republic|czechia) [currency|money]"]
      SEK: [Swedish kronor, swedish <crown>, <crown>, (sek|s e k), "(swedish|sweden) [currency|money]"]
      NOK: [Norwegian kroner, norwegian <crown>, <crown>, (nok|n o k), "(norwegian|norway) [currency|money]"]
      DKK: [Danish kroner, danish <crown>, <crown>, (dkk|d k k), "(danish|denmark) [currency|money]"]
      ISK: [Icelandic kronur, icelandic <crown>, <crown>, (isk|i s k), "(icelandic|iceland) [currency|money]"]
    uncovered:
      - (egyptian|lebanese|syrian|sudanese|south sudanese|gibraltar|falkland|irish|cypriot|jersey|manx) (pounds|pound)
      - (taiwan|taiwanese|new taiwan|jamaican|fiji|fijian|zimbabwe|zimbabwean|namibian|bahamian|barbados|barbadian|belize|bermuda|bermudian|brunei|cayman|cayman islands|guyanese|liberian|trinidad|east caribbean|surinamese|solomon islands) <dollar>
      - (argentine|argentinian|argentinean|chilean|colombian|cuban|dominican|uruguayan) (pesos|peso)
      - (pakistani|pakistan|sri lankan|nepalese|nepali|mauritian|seychelles) (rupees|rupee)
      - (french|belgian|cfa|c f a|west african|central african|congolese|rwandan|guinean|burundian|djiboutian) (francs|franc)
      - (italian|maltese|lebanese|syrian) (lira|lire)
      - (north korean won|moldovan (leu|lei)|estonian <crown>|slovak (koruna|<crown>)|faroese <crown>)
      - "[russian|belarusian] (rubles|ruble|roubles|rouble)"
      - "[uae|u a e|emirati|moroccan] (dirhams|dirham)"
      - "[saudi|qatari|omani|iranian] (riyals|riyal|rials|rial)"
      - "[kuwaiti|iraqi|jordanian|serbian|bahraini|tunisian|algerian] (dinars|dinar)"
      - "[kenyan|tanzanian|ugandan] (shillings|shilling)"
      - ([nigerian] naira|[vietnamese] dong|[ukrainian] hryvnia[s]|[bangladeshi] taka|bulgarian (lev|leva)|[croatian] kuna)
      - (peruvian (sol|soles)|[venezuelan] bolivar[s]|[ghanaian] cedi[s]|bitcoin[s]|ethereum|deutsche mark[s]|drachma[s])
      - (egyptian|argentine|argentinian|chilean|colombian|cuban|pakistani|taiwanese|jamaican|russian|kenyan|lebanese)
  durations:
    values:
      1d: [one day, overnight, (a|a single) day, (twenty four (hour|hours)|one night|over night|daily)]
      1w: [one week, "a [single|whole] week", seven (day|days), weekly]
      2w: [two weeks, two week, "[a|one] fortnight", fourteen (day|days)]
      1m: [one month, "a [single|whole] month", (thirty (day|days)|four (week|weeks)|monthly)]
      2m: [two months, two month, sixty (day|days)]
      3m: [three months, three month, "(a quarter [of a year]|one quarter|quarterly|ninety (day|days))"]
      6m: [six months, six month, "(half a year|[a] half year|a hundred and eighty (day|days))"]
      9m: [nine months, nine month, three quarters of a year]
      12m: [one year, "a [whole|full] year", twelve (month|months), "(annual|yearly|annually|[one] (whole|full) year|the year)"]
    uncovered:
      - "{number} (hour|hours|day|days|week|weeks|month|months|year|years)"
      - (a decade|a year and a half)

idioms:
  - {say: [worth in, worth against], means: {worth: true, exchange: true}}
  - {say: ["(what's|what is|which is|tell me) (my|the) (home|default) currency"], means: {home: true, which: true}}

cues:
  - (to|into|in|against|versus|vs|for|per) {to}
  - (from|convert|change|exchange|sell|selling|swap|have|got) {from}
  - "{amount} {from}"
  - "{from} (to|into|in|against|versus|vs|worth)"
  - "{from} [doing|trading|holding up|worth|going for|rate|exchange rate] (to|into|in|against|versus|vs) {to}"
  - (how many|how much) {to}
  - how many {to} (to|for|in|per|is|are|make|equal|equals|against) {from}
  - how many {to} (are there|are|is|is there|do i get|can i get|would i get|will i get) (to|for|in|per|with) {from}
  - "{to} (per|for each|for every|to each) {from}"
  - "{to} (for|in|to|is) {amount} {from}"
  - "{to} to the {from} (rate|today)"
  - (for|with|of|buy|is|are) {amount} {from}
  - between {from} and {to}
  - (is|what's|how's|price of|value of|rate of|rate for) {from}
  - (buy|get|want|need) {to}
  - (it's|they're|it is|they are) in {from}
  - (on|in|for) {currency}
  - "{currency} (interest|deposit|deposits|savings)"

# Everyday words that may be passed over when they do not fit.
ignore:
  - (change|changing|trade|swap|price|value|real|won|return|how much|how many|today's|current|latest|ron|daily|weekly|monthly)
  - (a (day|week|month|year)|the year)
  - (american|america|united states|the states|usa|the us|european|europe|france|germany|spain|italy|british|britain|england|uk)
  - (japanese|japan|swiss|switzerland|canadian|canada|australian|australia|new zealand|hong kong|singapore|chinese|china)
  - (indian|india|indonesia|korean|korea|malaysia|thai|thailand|philippines|mexican|mexico|brazilian|brazil|south africa)
  - (turkish|turkey|israel|polish|poland|hungary|romania|swedish|sweden|norway|danish|denmark|iceland|russian|cuban)

sounds_like:
  forint: for int
  forints: for ints
  zlotys: zloty's
  reais: ray ice
  leu: lew
  loonies: loony's
