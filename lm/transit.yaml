# Model-written example sentences.
examples:
  departure:
    - (when is|when's|what time is) the (next|first|last) (train|bus) from {origin} to {destination} [on {day}]
    - (when is|when's) the next (train|bus) (to {destination}|from {origin}|to {destination} from {origin})
    - (i want|i need|i'd like) to (go|get|travel) [from {origin}] to {destination} [{day}] [(morning|afternoon|evening)]
    - "[a train] from {origin} to {destination} [{day}] (at|after|around) <clock>"
    - "[a train] from {origin} to {destination} in (an hour|half an hour|(ten|twenty|forty) minutes|two hours)"
    - "{origin} to {destination} [on {month} <nth>|on the <nth> of {month}]"
    - (is there|can i catch|find me) a (train|bus) between {origin} and {destination} [tonight|this evening]
    - i (need|have) to (be|arrive) (at|in) {destination} by <clock>
    - i'm (at|leaving from) {origin} [and going to {destination}]
    - "(and|what about) (from {origin}|to {destination}) [{day}]"
    - "[and] the one after that"
    - when does the (next|first|last) train leave [{origin}]
  none:
    - (how much is|buy|book) a ticket to town
    - what's the (weather|traffic|news) like tomorrow
    - (set an alarm|wake me|remind me|book a (table|taxi|flight)) at eight tomorrow
