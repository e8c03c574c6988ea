# Model-written and model-labelled dialogues, typed.
domain: forex
dialogues:
  - name: franc-trading
    turns:
      - say: where's the swiss franc trading against the yen this morning
        expect: {done: [{goal: exchange_rate, from: CHF, to: JPY}]}
  - name: quid-in-baht
    turns:
      - say: i've got three hundred quid what's that in thai baht
        expect: {done: [{goal: exchange_rate, from: GBP, to: THB, amount: 300}]}
  - name: won-for-dollars
    turns:
      - say: how many korean won will i get for eighty five dollars
        expect: {done: [{goal: exchange_rate, from: USD, to: KRW, amount: 85}]}
  - name: aussie-kiwi
    turns:
      - say: just checking the aussie dollar against the kiwi
        expect: {done: [{goal: exchange_rate, from: AUD, to: NZD}]}
  - name: evening-shekels
    turns:
      - say: good evening i was wondering if you could tell me the rate from euros to shekels
        expect: {done: [{goal: exchange_rate, from: EUR, to: ILS}]}
  - name: forints-per-euro
    turns:
      - say: how many forints per euro is it today
        expect: {done: [{goal: exchange_rate, from: EUR, to: HUF}]}
  - name: taxi-fare
    turns:
      - say: the taxi driver charged me six hundred and forty czech koruna how much is that in pounds
        expect: {done: [{goal: exchange_rate, from: CZK, to: GBP, amount: 640}]}
  - name: twelve-hundred
    turns:
      - say: work out twelve hundred canadian dollars in swiss francs for me
        expect: {done: [{goal: exchange_rate, from: CAD, to: CHF, amount: 1200}]}
  - name: rand-first
    turns:
      - say: in south african rand what would ninety pounds be
        expect: {done: [{goal: exchange_rate, from: GBP, to: ZAR, amount: 90}]}
  - name: codes-eur-chf
    turns:
      - say: quote me e u r against c h f
        expect: {done: [{goal: exchange_rate, from: EUR, to: CHF}]}
  - name: half-year-zloty
    turns:
      - say: what interest does the polish zloty earn over half a year
        expect: {done: [{goal: interest_rate, currency: PLN, duration: 6m}]}
  - name: fortnight-pounds
    turns:
      - say: if i deposit pounds for a fortnight what rate do i get
        expect: {done: [{goal: interest_rate, currency: GBP, duration: 2w}]}
  - name: nine-month-canadian
    turns:
      - say: er the nine month rate on um canadian dollar deposits
        expect: {done: [{goal: interest_rate, currency: CAD, duration: 9m}]}
  - name: lira-overnight
    turns:
      - say: do you know what the turkish lira pays overnight
        expect: {done: [{goal: interest_rate, currency: TRY, duration: 1d}]}
  - name: two-amounts
    turns:
      - say: convert thirty euros to pounds and also seventy dollars to rupees
        expect: {done: [{goal: exchange_rate, from: EUR, to: GBP, amount: 30}, {goal: exchange_rate, from: USD, to: INR, amount: 70}]}
  - name: two-terms-franc
    turns:
      - say: i need the one month and the six month interest rates for swiss francs
        expect: {done: [{goal: interest_rate, currency: CHF, duration: 1m}, {goal: interest_rate, currency: CHF, duration: 6m}]}
  - name: two-targets
    turns:
      - say: what's four hundred pounds in swedish krona and in danish kroner
        expect: {done: [{goal: exchange_rate, from: GBP, to: SEK, amount: 400}, {goal: exchange_rate, from: GBP, to: DKK, amount: 400}]}
  - name: exchange-then-interest
    turns:
      - say: first the dollar against the yuan and after that the three month interest on rand
        expect: {done: [{goal: exchange_rate, from: USD, to: CNY}, {goal: interest_rate, currency: ZAR, duration: 3m}]}
  - name: how-long
    turns:
      - say: tell me the interest rate on new zealand dollars
        expect: {act: ask, done: []}
      - say: let's say two months
        expect: {done: [{goal: interest_rate, currency: NZD, duration: 2m}]}
  - name: leftover-yen
    turns:
      - say: i came home with eight thousand yen that i want to exchange
        expect: {act: ask, done: []}
      - say: for pounds i suppose
        expect: {done: [{goal: exchange_rate, from: JPY, to: GBP, amount: 8000}]}
  - name: term-then-currency
    turns:
      - say: i have a question about interest rates
        expect: {act: ask, done: []}
      - say: for twelve months
        expect: {act: ask, done: []}
      - say: on the indian rupee
        expect: {done: [{goal: interest_rate, currency: INR, duration: 12m}]}
  - name: do-a-conversion
    turns:
      - say: could we do a currency conversion
        expect: {act: ask, done: []}
      - say: it's singapore dollars into ringgit
        expect: {done: [{goal: exchange_rate, from: SGD, to: MYR}]}
  - name: which-crowns
    turns:
      - say: change ninety five euros into crowns
        expect: {act: [ask, clarify, confirm], done: []}
      - say: swedish crowns please
        expect: {done: [{goal: exchange_rate, from: EUR, to: SEK, amount: 95}]}
  - name: which-peso-deposit
    turns:
      - say: what does a three month deposit in pesos earn
        expect: {act: [ask, clarify, confirm], done: []}
      - say: oh the philippine peso
        expect: {done: [{goal: interest_rate, currency: PHP, duration: 3m}]}
  - name: restart-target
    turns:
      - say: two hundred euros into yen sorry into korean won
        expect: {done: [{goal: exchange_rate, from: EUR, to: KRW, amount: 200}]}
  - name: restart-currency
    turns:
      - say: give me the one week interest rate for pounds no wait for euros
        expect: {done: [{goal: interest_rate, currency: EUR, duration: 1w}]}
  - name: sixty-not-sixteen
    turns:
      - say: sixteen pounds into dollars please
        expect: {done: [{goal: exchange_rate, from: GBP, to: USD, amount: 16}]}
      - say: no it was sixty not sixteen
        expect: {done: [{goal: exchange_rate, from: GBP, to: USD, amount: 60}]}
  - name: meant-canadian
    turns:
      - say: what are five hundred dollars worth in euros
        expect: {done: [{goal: exchange_rate, from: USD, to: EUR, amount: 500}]}
      - say: sorry i meant canadian dollars
        expect: {done: [{goal: exchange_rate, from: CAD, to: EUR, amount: 500}]}
  - name: wrong-term
    turns:
      - say: look up nine month interest for the czech koruna
        expect: {done: [{goal: interest_rate, currency: CZK, duration: 9m}]}
      - say: oops i should have said three months
        expect: {done: [{goal: interest_rate, currency: CZK, duration: 3m}]}
  - name: bigger-amount
    turns:
      - say: twenty five euros in turkish lira
        expect: {done: [{goal: exchange_rate, from: EUR, to: TRY, amount: 25}]}
      - say: and if it was a hundred and ten
        expect: {done: [{goal: exchange_rate, from: EUR, to: TRY, amount: 110}]}
  - name: flip-it
    turns:
      - say: show me the rand against the euro
        expect: {done: [{goal: exchange_rate, from: ZAR, to: EUR}]}
      - say: now flip that around
        expect: {done: [{goal: exchange_rate, from: EUR, to: ZAR}]}
  - name: same-for-baht
    turns:
      - say: what's the two week deposit rate for the dollar
        expect: {done: [{goal: interest_rate, currency: USD, duration: 2w}]}
      - say: same thing for the thai baht
        expect: {done: [{goal: interest_rate, currency: THB, duration: 2w}]}
  - name: holiday-chain
    turns:
      - say: how much is seven hundred pounds in mexican pesos
        expect: {done: [{goal: exchange_rate, from: GBP, to: MXN, amount: 700}]}
      - say: okay and in indonesian rupiah
        expect: {done: [{goal: exchange_rate, from: GBP, to: IDR, amount: 700}]}
      - say: try it with nine hundred
        expect: {done: [{goal: exchange_rate, from: GBP, to: IDR, amount: 900}]}
  - name: shorter-term
    turns:
      - say: how much interest on norwegian kroner for a year
        expect: {done: [{goal: interest_rate, currency: NOK, duration: 12m}]}
      - say: hmm and for only one month
        expect: {done: [{goal: interest_rate, currency: NOK, duration: 1m}]}
  - name: drop-interest
    turns:
      - say: what kind of interest would i get on euros
        expect: {act: ask, done: []}
      - say: actually just tell me what fifty francs is in dollars
        expect: {done: [{goal: exchange_rate, from: CHF, to: USD, amount: 50}]}
  - name: fresh-no-amount
    turns:
      - say: exchange three thousand rupees for pounds
        expect: {done: [{goal: exchange_rate, from: INR, to: GBP, amount: 3000}]}
      - say: now i'd like the exchange rate from the euro to the icelandic krona
        expect: {done: [{goal: exchange_rate, from: EUR, to: ISK}]}
  - name: how-does-this-work
    turns:
      - say: i've never used this before can you help me
        expect: {act: help, done: []}
      - say: right then the pound against the hong kong dollar
        expect: {done: [{goal: exchange_rate, from: GBP, to: HKD}]}
  - name: cancel-amount
    turns:
      - say: i need to swap sixty five euros
        expect: {act: ask, done: []}
      - say: no cancel that please
        expect: {done: []}
      - say: give me the dollar to swiss franc exchange rate
        expect: {done: [{goal: exchange_rate, from: USD, to: CHF}]}
  - name: repeat-and-leave
    turns:
      - say: six month deposit rate for yen
        expect: {done: [{goal: interest_rate, currency: JPY, duration: 6m}]}
      - say: could you repeat that for me
        expect: {act: inform}
      - say: got it thanks goodbye
        expect: {act: bye, done: []}
  - name: pound-of-butter
    turns:
      - say: how many calories are in a pound of butter
        expect: {act: reject, done: []}
  - name: forecast-after-interest
    turns:
      - say: what do australian dollars pay for one month
        expect: {done: [{goal: interest_rate, currency: AUD, duration: 1m}]}
      - say: what will the weather be like in a week
        expect: {act: reject, done: []}
  - name: eighteen-months
    turns:
      - say: i'd like the eighteen month interest rate on sterling
        expect: {act: [clarify, ask, reject, confirm], done: []}
      - say: all right do twelve months instead
        expect: {done: [{goal: interest_rate, currency: GBP, duration: 12m}]}
  - name: jamaican-dollars
    turns:
      - say: convert two thousand jamaican dollars to pounds
        expect: {act: [clarify, ask, reject, confirm], done: []}
  - name: not-dollars
    turns:
      - say: i want eighty pounds in euros not in dollars
        expect: {done: [{goal: exchange_rate, from: GBP, to: EUR, amount: 80}]}
  - name: not-exchange
    turns:
      - say: not the exchange rate i'm after the two month interest rate on the yuan
        expect: {done: [{goal: interest_rate, currency: CNY, duration: 2m}]}
  - name: sterling-fetching
    turns:
      - say: what's sterling fetching in australian dollars right now
        expect: {done: [{goal: exchange_rate, from: GBP, to: AUD}]}
  - name: invoice
    turns:
      - say: i've been sent an invoice for two thousand four hundred swiss francs what's that in euros
        expect: {done: [{goal: exchange_rate, from: CHF, to: EUR, amount: 2400}]}
  - name: lira-for-euros
    turns:
      - say: how much turkish lira can i get with a hundred and fifty euros
        expect: {done: [{goal: exchange_rate, from: EUR, to: TRY, amount: 150}]}
  - name: yen-to-the-dollar
    turns:
      - say: remind me how many yen to the dollar
        expect: {act: confirm}
      - say: "yes"
        expect: {done: [{goal: exchange_rate, from: USD, to: JPY}]}
  - name: terse-ringgit
    turns:
      - say: ringgit to rupiah rate please
        expect: {done: [{goal: exchange_rate, from: MYR, to: IDR}]}
  - name: million-won
    turns:
      - say: so like what's a million korean won in american dollars
        expect: {done: [{goal: exchange_rate, from: KRW, to: USD, amount: 1000000}]}
  - name: cost-in-pounds
    turns:
      - say: what would it cost me in pounds to buy six hundred dollars
        expect: {done: [{goal: exchange_rate, from: USD, to: GBP, amount: 600}]}
  - name: five-grand
    turns:
      - say: swap five grand in canadian dollars over to euros
        expect: {done: [{goal: exchange_rate, from: CAD, to: EUR, amount: 5000}]}
  - name: morning-leu
    turns:
      - say: good morning would you be so kind as to check the euro against the romanian leu
        expect: {done: [{goal: exchange_rate, from: EUR, to: RON}]}
  - name: codes-usd-cad
    turns:
      - say: what have you got for u s d to c a d
        expect: {done: [{goal: exchange_rate, from: USD, to: CAD}]}
  - name: park-francs
    turns:
      - say: what would i earn if i parked swiss francs in a deposit for nine months
        expect: {done: [{goal: interest_rate, currency: CHF, duration: 9m}]}
  - name: seven-days
    turns:
      - say: seven day interest rate for the hong kong dollar
        expect: {done: [{goal: interest_rate, currency: HKD, duration: 1w}]}
  - name: forint-year
    turns:
      - say: how high is the interest on hungarian forints for twelve months
        expect: {done: [{goal: interest_rate, currency: HUF, duration: 12m}]}
  - name: month-real
    turns:
      - say: okay so um a one month deposit in brazilian reais what's the rate
        expect: {done: [{goal: interest_rate, currency: BRL, duration: 1m}]}
  - name: two-sources
    turns:
      - say: what are the pound and the swiss franc worth in yen
        expect: {done: [{goal: exchange_rate, from: GBP, to: JPY}, {goal: exchange_rate, from: CHF, to: JPY}]}
  - name: two-overnights
    turns:
      - say: overnight interest for both the dollar and the euro please
        expect: {done: [{goal: interest_rate, currency: USD, duration: 1d}, {goal: interest_rate, currency: EUR, duration: 1d}]}
  - name: mixed-pair
    turns:
      - say: tell me ninety euros in zloty and then the six month interest on pounds
        expect: {done: [{goal: exchange_rate, from: EUR, to: PLN, amount: 90}, {goal: interest_rate, currency: GBP, duration: 6m}]}
  - name: two-deposits
    turns:
      - say: check the two week interest on rupees and the one year interest on rand
        expect: {done: [{goal: interest_rate, currency: INR, duration: 2w}, {goal: interest_rate, currency: ZAR, duration: 12m}]}
  - name: which-money
    turns:
      - say: how much interest is there on a nine month deposit
        expect: {act: ask, done: []}
      - say: that would be in euros
        expect: {done: [{goal: interest_rate, currency: EUR, duration: 9m}]}
  - name: birthday-money
    turns:
      - say: can you convert a hundred and twenty pounds for me
        expect: {act: ask, done: []}
      - say: to new zealand dollars
        expect: {done: [{goal: exchange_rate, from: GBP, to: NZD, amount: 120}]}
  - name: from-what
    turns:
      - say: i'd like to exchange seven hundred into thai baht
        expect: {act: ask, done: []}
      - say: they're australian dollars
        expect: {done: [{goal: exchange_rate, from: AUD, to: THB, amount: 700}]}
  - name: currency-then-term
    turns:
      - say: look up a deposit rate for me would you
        expect: {act: ask, done: []}
      - say: singapore dollars i think
        expect: {act: ask, done: []}
      - say: make it three months
        expect: {done: [{goal: interest_rate, currency: SGD, duration: 3m}]}
  - name: which-kroner
    turns:
      - say: what do i get in kroner for fifty five pounds
        expect: {act: [ask, clarify, confirm], done: []}
      - say: danish please
        expect: {done: [{goal: exchange_rate, from: GBP, to: DKK, amount: 55}]}
  - name: exchange-with-term
    turns:
      - say: what's the six month exchange rate from euros to dollars
        expect: {act: [ask, clarify, confirm], done: []}
      - say: yes just the exchange rate
        expect: {done: [{goal: exchange_rate, from: EUR, to: USD}]}
  - name: restart-amount
    turns:
      - say: change thirty i mean three hundred francs into pounds
        expect: {done: [{goal: exchange_rate, from: CHF, to: GBP, amount: 300}]}
  - name: restart-term
    turns:
      - say: the yen interest rate for one week er sorry one month
        expect: {done: [{goal: interest_rate, currency: JPY, duration: 1m}]}
  - name: rupiah-not-rupees
    turns:
      - say: forty five dollars into rupees
        expect: {done: [{goal: exchange_rate, from: USD, to: INR, amount: 45}]}
      - say: no not rupees i wanted indonesian rupiah
        expect: {done: [{goal: exchange_rate, from: USD, to: IDR, amount: 45}]}
  - name: wrong-way
    turns:
      - say: rate from shekels to dollars please
        expect: {done: [{goal: exchange_rate, from: ILS, to: USD}]}
      - say: no that's the wrong way round
        expect: {done: [{goal: exchange_rate, from: USD, to: ILS}]}
  - name: misheard-currency
    turns:
      - say: two month deposit rate on the australian dollar
        expect: {done: [{goal: interest_rate, currency: AUD, duration: 2m}]}
      - say: no no i asked for the canadian dollar
        expect: {done: [{goal: interest_rate, currency: CAD, duration: 2m}]}
  - name: then-an-amount
    turns:
      - say: how is the euro doing against the czech koruna
        expect: {done: [{goal: exchange_rate, from: EUR, to: CZK}]}
      - say: so how much would three hundred and fifty euros be
        expect: {done: [{goal: exchange_rate, from: EUR, to: CZK, amount: 350}]}
  - name: another-target
    turns:
      - say: price eighty dollars in swiss francs
        expect: {done: [{goal: exchange_rate, from: USD, to: CHF, amount: 80}]}
      - say: cheers and what about in swedish kronor
        expect: {done: [{goal: exchange_rate, from: USD, to: SEK, amount: 80}]}
  - name: vice-versa
    turns:
      - say: current rate for the yuan against the yen
        expect: {done: [{goal: exchange_rate, from: CNY, to: JPY}]}
      - say: and vice versa
        expect: {done: [{goal: exchange_rate, from: JPY, to: CNY}]}
  - name: saver-chain
    turns:
      - say: what's the interest for six months on mexican pesos
        expect: {done: [{goal: interest_rate, currency: MXN, duration: 6m}]}
      - say: and over a full year
        expect: {done: [{goal: interest_rate, currency: MXN, duration: 12m}]}
      - say: what about the dollar
        expect: {done: [{goal: interest_rate, currency: USD, duration: 12m}]}
  - name: two-more-currencies
    turns:
      - say: three month interest for the zloty please
        expect: {done: [{goal: interest_rate, currency: PLN, duration: 3m}]}
      - say: do the forint and the euro too
        expect: {done: [{goal: interest_rate, currency: HUF, duration: 3m}, {goal: interest_rate, currency: EUR, duration: 3m}]}
  - name: drop-conversion
    turns:
      - say: i've got four hundred francs to exchange
        expect: {act: ask, done: []}
      - say: hang on before that give me the overnight interest rate on dollars
        expect: {done: [{goal: interest_rate, currency: USD, duration: 1d}]}
  - name: carry-currency
    turns:
      - say: what's the one month interest rate for the south african rand
        expect: {done: [{goal: interest_rate, currency: ZAR, duration: 1m}]}
      - say: and how does it trade against the pound
        expect: {done: [{goal: exchange_rate, from: ZAR, to: GBP}]}
  - name: what-can-you-do
    turns:
      - say: so what exactly can you do
        expect: {act: help, done: []}
      - say: fine give me two week interest on euros
        expect: {done: [{goal: interest_rate, currency: EUR, duration: 2w}]}
  - name: one-more-time
    turns:
      - say: two hundred zloty in pounds
        expect: {done: [{goal: exchange_rate, from: PLN, to: GBP, amount: 200}]}
      - say: i didn't catch that one more time please
        expect: {act: inform}
      - say: and in dollars
        expect: {done: [{goal: exchange_rate, from: PLN, to: USD, amount: 200}]}
  - name: forget-and-go
    turns:
      - say: i'm after the interest rate for rupees
        expect: {act: ask, done: []}
      - say: you know what forget it
        expect: {done: []}
      - say: that's everything for today bye now
        expect: {act: bye, done: []}
  - name: euro-final
    turns:
      - say: who won the football at the euros last summer
        expect: {act: reject, done: []}
  - name: flight-after-rate
    turns:
      - say: dollars into thai baht please
        expect: {done: [{goal: exchange_rate, from: USD, to: THB}]}
      - say: book me a flight to bangkok for two weeks
        expect: {act: reject, done: []}
  - name: four-months
    turns:
      - say: what rate would a four month deposit in euros get
        expect: {act: [clarify, ask, reject, confirm], done: []}
      - say: okay go with three months
        expect: {done: [{goal: interest_rate, currency: EUR, duration: 3m}]}
  - name: pakistani-rupees
    turns:
      - say: what's ten thousand pakistani rupees in dollars
        expect: {act: [clarify, ask, reject, confirm], done: []}
  - name: not-overnight
    turns:
      - say: i don't need the overnight rate i need six month interest on the dollar
        expect: {done: [{goal: interest_rate, currency: USD, duration: 6m}]}
  - name: not-us-dollars
    turns:
      - say: change seventy euros into singapore dollars not hong kong dollars
        expect: {done: [{goal: exchange_rate, from: EUR, to: SGD, amount: 70}]}
