# The English that belongs to every domain. A domain's own phrase wins over a shorter one here.

markers:
  and: [and, then, and then, after that, as well as, followed by, or, oh and]
  or: [or]
  # Words that tend to open a clause. A clause without concepts is an aside, and costs little.
  clause:
    - (i|we|i'm|we're|i've|we've|i'll|we'll|i am|it's|it is|that's|there's|this is|you're)
    - (so|but|because|cause|cos|since|while|before|just|only|someone's|somebody's|everyone's|he's|she's|they're)
    - (can|could|would|will) you [please]
    - let's
  not:
    - (not|instead of|rather than|not for|not to|not in|not on|never)
    - &exception (except [for]|apart from|other than|excluding|without|with no|(anything|everything|something|all) but)
  except: [*exception]  # it is denied, and the rest is confirmed
  all: ["(all|each) [of] (the|my)", every]  # the request is not about what the last one was
  dont:
    - (don't|do not|didn't|did not) [want|need|mean|say|ask for|ask about]
    - (no need to|no need for|not interested in|don't care about|don't bother)
  repair:
    - i (said|meant|meant to say|asked for|wanted|was asking about)
    - (make|change) that [to]
    - (that's|that is|that was|it's) (wrong|incorrect|not right|not it|not what i (said|meant|asked for|asked|wanted))
    - (wrong|wrong one|correction|oops|whoops|my mistake|my bad|you misheard [me]|or rather|scrap that|strike that|scratch that)
  rethink: [i mean, actually, sorry, wait, hang on, rather, instead, on second thought, on second thoughts, no wait]
  follow:
    - (what|how) about
    - what if
    - (same|the same) [thing|again] [for|with|but|in]
    - (also|too|as well|likewise|ditto|now|make it|try|do the same)
  refer: [it, that, its, those, them, this, they, there, it's, that's]
  swap:
    - "[the] other way [round|around]"
    - "[the] (opposite|reverse|inverse) [way|direction]"
    - (backwards|vice versa|in reverse|reversed|[the] wrong way [round|around]|back to front|back again|the (way|trip|journey) back)
    - (swap|flip|reverse|invert) [it|that|them|those] [round|around|over]
    - switch (them|those) [round|around]
  again:
    - "[do (it|that)] again"
    - (more|once more|further|keep going|another|another one|one more|more still|more than that)
  resume: [where were we, as i was saying, back to (that|my question|what i was (saying|asking)), let's go back to that]
  hesitate: [uh, um, er, erm, uhm, hmm, mm, ah, eh, hm, umm]
  "yes":
    - (yes|yeah|yep|yup|yes please|sure|correct|exactly|absolutely|definitely|indeed|of course|affirmative|aye)
    - (okay|ok|right|alright|all right|fine|uh huh)
    - (that's|that is) (right|correct|it|the one|what i (meant|said|want))
    - (go ahead|go on|do it|please do|i do|i did|sounds good|you got it)
  "no": [no, nope, nah, negative, neither, "neither [of them|one]", none of (them|those), not really, not quite, no way]
  cancel:
    - (never mind|nevermind|cancel|abort|start over|start again) [it|that]
    - forget [about] [it|that|i asked|i said anything]
    - (leave it|drop it|(scratch|scrap|strike) that|skip it then|don't bother|don't worry [about it]|doesn't matter|no matter|it doesn't matter)
    - leave (it|that) (alone|as it is|be|for now)
    - "[i've] changed my mind"
  undo:
    - (undo|revert|(scratch|scrap|strike) that|cancel that|take (it|that) back|reverse (that|the last) change) [it|that|the last (thing|one|change|command)]
    - (put|change|set) (it|that|them|everything) back
    - "[go|put it|change it|set it] back (to|the way|like|how|where) [what|how|where|the way] (it|they) (was|were) [before]"
    - (the way|how|as|like) it was [before]
  repeat:
    - (say|repeat|read|run) (it|that) [again|back|once more|one more time|by me again]
    - (say again|come again|pardon|pardon me|one more time|sorry what|huh|repeat yourself|repeat the (question|answer))
    - what (was that|did you say|did you just say) [again]
    - (didn't|did not|couldn't) [quite] (catch|hear|get) (that|you|it)
    - missed (that|it)
    - (can|could|would) you [please] repeat [it|that]
  help:
    - "[some] help [me] [out]"
    - what [exactly|else|(kind|kinds|sort|sorts) of (things|stuff)|things|commands] (can you|do you) (do|understand|know|tell me|help [me] with)
    - what [else|(kind|kinds|sort|sorts) of (things|stuff|questions)|things|commands] (can|do|should) i (say|ask|do|use) [you]
    - what am i (supposed|meant|allowed) to (say|ask|do)
    - (what are|tell me) (my|the) (options|choices|commands)
    - (what|which) [ones] (are there|do you have|are available|do you cover)
    - (how does (this|it|this thing) work|how do i use (this|you) [thing]|what are you for|i'm [a bit|a little|so|totally|completely] (lost|confused|stuck))
    - (don't know|not sure) what (to|i can) (say|ask|do)
    - what (you can|are you able to) do
  bye:
    - (bye|goodbye|good bye|bye bye|good night|goodnight|see you [later]|see ya|farewell|cheerio|quit|exit) [for now]
    - (that's|that is|that'll be|that will be) (all|everything) [i (need|needed|wanted)] [for (now|today)]
    - that's it for (now|today)
    - (i'm|we're|i am) [all] (done|finished) [here|for (now|today)]
    - (nothing else|all done|that'll do for (now|today))
  thanks:
    - (thanks|thank you|cheers|ta|many thanks|no thanks|no thank you) [very much|so much|a lot|for (that|your help|the help)]
    - (great|lovely|perfect|brilliant|excellent|nice|cool|good|wonderful|awesome|got it|much better|that's better)
  hello: [hello, hi, hey, hi there, hello there, hey there, good (morning|afternoon|evening)]

articles: the a an some my number  # may stand between a cue and its value
determiners: the my our  # begin a subject or an object
object_pronouns: it that this
copulas: is are
endings: ing s  # taken off in this order, where words are compared by their stems

# For an imported grammar: function words that can be all the difference between two intents, and words that never are.
telling: on off up down out back more less what what's which how is are
never_telling: i i'm we it it's that this and or then please like so now

# A turn that stops on one of these is not over.
unfinished: uh um er erm hmm and or but then the a an my of into with not

# A request is confirmed before it is carried out if it ends on a linking word,
linking: and with of
# if it names a time that the domain has no phrase for,
other_times:
  - (yesterday|[the] day (after tomorrow|before yesterday))
  - last (night|week|month|year|weekend|monday|tuesday|wednesday|thursday|friday|saturday|sunday)
  - next (week|month|year)
  - (every|each) (day|morning|evening|night|week|month|year)
  - (later|tomorrow)
  - "[a|{number}] (day|days|week|weeks|month|months|year|years) ago"
# if it has a form that its goal's examples never have (a question, a report, a request for later),
question_words: is isnt are arent was were does did has what whats which where wheres when whens why who whos how hows
subjects: i we i've we've he she they
auxiliaries: am are was were do did have has had should  # before a subject, they ask
adverbs: have had just already only accidentally  # between a subject and its verb
units_of_time: second seconds minute minutes hour hours
# or if its number has a unit after it, or a word before it, that the domain never uses.
other_units: >-
  day days week weeks month months year years percent degree degrees decibel decibels db
  gram grams kilo kilos kilogram kilograms ounce ounces pound pounds litre litres liter liters pint pints cup cups
  metre metres meter meters kilometre kilometres kilometer kilometers mile miles inch inches foot feet
relative: by another

last_choice: [latter, the last one, the other one]

# Politeness and padding, which say nothing for or against a domain.
fillers:
  - (please|kindly|oh|well|ugh|yuck|eww|ow|aw|whoa|wow|ouch|ooh|argh|yikes|gosh|god|blimey|like|maybe|perhaps|anyway|really|quickly)
  - (excuse me|sorry to (bother|trouble) you|quick question|one more thing|by the way|out of (interest|curiosity)|first of all)
  - ((would|do) you mind|is it (possible|okay|ok) to|is there (any|a) (way|chance) [to|of]|are you able to|all the way)
  - (why don't (you|we)|why not|when you (get|have) a (chance|moment|second|minute))
  - (i'd|i would|we'd|we would) (like|love|prefer|rather) [to]
  - (you know|you know what|tell you what|let me (see|think|know)|let's (see|say)|if you (can|could|would|don't mind|please)|for me|for us|mate)
  - (right now|at the moment|these days|currently|at present|for now|from now on|straight away|in here|in that case)
  - "[for] [just] a (second|sec|moment|minute|while|bit|little|little bit|touch|tad|smidge|notch|lot|change) [or two]"
  - (this|that|the|which) one
  - one of
  - (don't|do not) [really] like (this|that|it) [one]
  - (tell|give|show|get|find) (me|us)
  - (look up|find out|work out|check|wondering|wondered|wonder|curious|happen to know|any idea)

function_words: >-
  a an the some any my your our me us you to of in on at for from with by as into onto than about around round
  is are be been being am was were do does did doing done have has had having got get gets getting go goes going gone
  can could would will shall should may might must need needs want wants wanted wanna gonna know say see think
  what what's which how how's much many if whether these here very quite still even ever more less way all both each
  one ones thing things something anything bit little slightly up down out over back off again else yet already exactly
  give put make take let number i'd you'd you've that'll it'll roughly approximately currently first
  question questions ask asking talk talking mean meant able possible sure idea information info details figure
  slower slowly quick quickly real exact actual moment today tonight right kind sort just used instead after before
  trying hoping thinking looking interested guess suppose feel fancy prefer wish better enough though anymore longer

# The rest shapes the language model only. {request} is one of the domain's examples, and {value} a slot's value.
requests:
  - "(please|could you|can you|would you|okay|now|and|actually|just|so|uh|um|oh|right|hey|sorry|no|wait) {request}"
  - "(please|could you|can you|could you please|i'd like to|i want to|let's) {request}"
  - "{request} (please|thanks|for me|now|instead|then|as well|too|again|um|uh|and)"
  - "{request} (and|and then|and also|then|oh and) {request}"
  - "{request} (and|no|sorry|no wait|oh wait no|i mean|sorry i mean|actually|no make that|actually make that|not) [the] {value}"
  - "(no|no i said|i said|i meant|no i meant|i mean|sorry i meant|that's wrong) {request}"
  - "(don't|i don't want|never mind|great thanks|okay thanks|yes) {request}"
  - "(and|what about|how about|and what about|same for|and for|now|okay) [the] {value}"
  - "(no|no i said|i said|i meant|no i meant|make that|make it|sorry|actually) [the] {value}"
  - "[no] not [the] {value} [[the] {value}]"
  - "[no] {value} not {value}"
steering:
  - (yes|no|okay|thanks|thank you|yeah)
  - "[oh|actually|no] (never mind|forget it|cancel|cancel that|leave it)"
  - undo [that]
  - "(can you|could you|please) (undo|cancel) (that|it) [please]"
  - "[thanks|thank you|okay] (goodbye|bye)"
  - "[no|oops] (undo|undo that|put it back [the way it was]|change it back)"
  - "[sorry] [can you|could you] (say that again|say it again|repeat that) [please]"
  - "[sorry] (pardon|what was that|i didn't catch that|i missed that|what did you say)"
  - (help|what can (you do|i say|i ask [you])|what (kind|sort) of things can (i ask [you]|you do)|how does this work)
  - "[okay|thanks|great|lovely] [(that's|that'll be) (all|everything) [i needed|for now|for today]] (bye|goodbye|thanks)"
  - "[and|no] (the other way (round|around)|you've got it backwards|vice versa)"
  - "[and] (again|a bit more|a little more|more)"
  - "[no] (that's wrong|that's not (right|what i (said|meant))|wrong one)"
answers:
  - "{value}"
  - "{value}"
  - "{value}"
  - "[uh|um|oh|okay|yeah|just] [the] {value} [please]"
  - "(make it|it's|let's say|i'd like|i want|for|to|number) {value}"
confirmations:
  - (yes|no)
  - (yes|no)
  - (yeah|yep|yes please|that's right|correct|okay|sure|right|nope|no thanks|that's wrong)
  - "(yes|no) [i meant|i said] [the] {value}"
