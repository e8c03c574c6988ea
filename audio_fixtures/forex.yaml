# Model-written dialogues. The recordings are synthetic: see README.md in this folder.
domain: forex
dialogues:
  - name: missing-concept
    kind: demo
    turns:
      - say: i'd like to change two hundred and fifty pounds
        audio: forex/missing-concept-1.opus
        expect: {act: ask, frames: [{goal: exchange_rate, from: GBP, amount: 250}]}
      - say: swiss francs
        audio: forex/missing-concept-2.opus
        expect: {done: [{goal: exchange_rate, from: GBP, to: CHF, amount: 250}]}
      - say: and in canadian dollars
        audio: forex/missing-concept-3.opus
        expect: {done: [{goal: exchange_rate, from: GBP, to: CAD, amount: 250}]}
  - name: spurious-concept
    kind: demo
    turns:
      - say: what is the interest rate of the euro against the dollar
        audio: forex/spurious-concept-1.opus
        expect: {act: clarify, done: []}
      - say: yes please
        audio: forex/spurious-concept-2.opus
        expect: {done: [{goal: exchange_rate, from: EUR, to: USD}]}
  - name: deposit-and-correction
    turns:
      - say: what does a six month deposit in japanese yen pay
        audio: forex/deposit-and-correction-1.opus
        expect: {done: [{goal: interest_rate, currency: JPY, duration: 6m}]}
      - say: sorry i meant three months
        audio: forex/deposit-and-correction-2.opus
        expect: {done: [{goal: interest_rate, currency: JPY, duration: 3m}]}
  - name: ambiguous-value
    turns:
      - say: convert ninety dollars to pesos
        audio: forex/ambiguous-value-1.opus
        expect: {act: clarify, done: []}
      - say: mexican pesos
        audio: forex/ambiguous-value-2.opus
        expect: {done: [{goal: exchange_rate, from: USD, to: MXN, amount: 90}]}
  - name: near-miss
    turns:
      - say: how much is twelve pounds in kilograms
        audio: forex/near-miss-1.opus
        expect: {act: reject, done: []}
  - name: small-talk
    turns:
      - say: did you remember to water the plants this morning
        audio: forex/small-talk-1.opus
        expect: {act: reject, done: []}
