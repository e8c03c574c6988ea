# Exchange rates and deposit rates, after CU FOREX (Meng, Wai and Pieraccini 2003).
greeting: Hello. Ask me for an exchange rate or an interest rate.
help: You can ask, for example, how much is fifty dollars in euros, or what is the three month interest rate on pounds.
backend: assistant.backends.forex:Forex

goals:
  exchange_rate:
    say: the exchange rate [from {from}] [to {to}] [for an amount of {amount}]
    beliefs:
      from: must
      to: must
      amount: may
      exchange: may
      rate: may
      worth: may
      versus: seldom
      interest: never
      duration: never
      currency: never
  interest_rate:
    say: the interest rate [on {currency}] [for {duration}]
    beliefs:
      currency: must
      duration: must
      interest: often
      rate: may
      worth: seldom
      exchange: never
      versus: never
      from: never
      to: never
  home_currency:
    say: a home currency [of {currency}]
    beliefs: {home: must, currency: must, from: never, to: never, amount: never, duration: never, rate: never}
    ask: {currency: Which currency do you use at home?}
    refresh: currency

ask:
  from: [From which currency?, Which currency do you have?]
  to: [Into which currency?, Which currency do you want to get?]
  currency: [In which currency?, Which currency is the deposit in?]
  duration: For how long?
  amount: What amount?

# Relative weights; a value that is not listed counts as 1.
value_network:
  from:
    prior: &traded {USD: 12, EUR: 10, GBP: 8, JPY: 5, CHF: 3, CAD: 2, AUD: 2, CNY: 2}
  currency:
    prior: *traded
  to:
    prior: *traded
    given: from
    # Each currency's usual counterparts: the majors and its neighbours.
    table:
      USD: {EUR: 6, GBP: 4, JPY: 4, CAD: 3, MXN: 2, CHF: 2, CNY: 2, INR: 2, AUD: 1, BRL: 1, KRW: 1, PHP: 1, ILS: 1, THB: 1}
      EUR: {USD: 8, GBP: 6, CHF: 3, JPY: 3, PLN: 1, SEK: 1, NOK: 1, DKK: 1, CZK: 1, HUF: 1, RON: 1, TRY: 1}
      GBP: {EUR: 6, USD: 6, JPY: 2, CHF: 1, AUD: 1, INR: 1, ZAR: 1, CAD: 1, NZD: 1, TRY: 1}
      JPY: {USD: 6, EUR: 3, GBP: 2, CNY: 2, KRW: 2, AUD: 1}
      AUD: {USD: 4, NZD: 3, EUR: 2, GBP: 2, JPY: 2, IDR: 1, SGD: 1}
      NZD: {AUD: 4, USD: 4, EUR: 2, GBP: 2}
      SEK: {EUR: 4, USD: 3, NOK: 2, DKK: 2, GBP: 2}
      NOK: {EUR: 4, USD: 3, SEK: 2, DKK: 2, GBP: 2}
      DKK: {EUR: 4, USD: 3, SEK: 2, NOK: 2, GBP: 2}
      HKD: {USD: 4, CNY: 4, EUR: 2, GBP: 2, JPY: 2}
      SGD: {USD: 4, MYR: 3, EUR: 2, GBP: 2, IDR: 1, THB: 1}
      MYR: {USD: 4, SGD: 4, EUR: 2, GBP: 2, THB: 1}
