# The English that belongs to every domain. A domain's own phrase wins over a shorter one here.

markers:
  and: [and, then, and then, after that, as well as, followed by, or, oh and]
  or: [or]
  then: [then, and then, after that, followed by]
  # Words that tend to open a clause.
  clause:
    - (i|we|i'm|we're|i've|we've|i'll|we'll|i am|it's|it is|that's|there's|this is|you're)
    - (so|but|because|cause|cos|since|while|before|just|only|someone's|somebody's|everyone's|he's|she's|they're)
  not:
    - (not|instead of|rather than|not for|not in|not on)
    - "(it|that|this) (isn't|wasn't|is not|was not|shouldn't be)"
    - (it's|that's|i'm) not
    - (isn't|wasn't|except [for]|apart from|other than|excluding|without|with no|but (keep|leave)|(anything|everything|something|all) but)
  all: ["(all|each) [of] (the|my)", all, every]  # the request is not about what the last one was
  dont:
    - "[i|we|you] (don't|do not|didn't|did not) [ever|really|actually] [want|need|mean|say|ask for|ask about] [you] [to]"
    - (no need to|no need for|not interested in|don't care about|don't bother|never|not to|let's not|no reason to)
    - "[you] (shouldn't|mustn't|needn't|should not|must not)"
  repair:
    - i (said|meant|meant to say|asked for|wanted|was asking about)
    - (make|change) that [to]
    - (i should have said|(it|that) should be|[it|that] (should have been|was (supposed|meant) to be))
    - (that's|that is|that was|it's) (wrong|incorrect|not right|not it|not what i (said|meant|asked for|asked|wanted))
    - (wrong|wrong one|correction|you misheard [me]|or rather|scrap that|strike that|scratch that)
  amend: [make it, set it]  # a follow-up that takes the place of the request before, if it cannot stand alone
  rethink: [oops, whoops, my mistake, my bad, maybe, perhaps, yeah right, before that, i mean, actually, sorry, wait, hang on, rather, instead, on second thought, on second thoughts, no wait]
  follow:
    - (what|how) about
    - (what if|suppose|supposing|say) it (was|were|is)
    - what if
    - (same|the same) [thing|again] [for|with|but|in]
    - (also|too|as well|likewise|ditto|now|make it|try|do the same)
  refer: [it, that, its, those, them, this, they, there, it's, that's]
  swap:
    - "[the] other way [round|around]"
    - "[the] (opposite|reverse|inverse) [way|direction]"
    - (backwards|vice versa|in reverse|reversed|[the] wrong way [round|around]|back to front|back again|the (way|trip|journey) back)
    - (swap|flip|reverse|invert) [it|that|them|those|(those|these|the) two] [round|around|over]
    - switch (them|those) [round|around]
  other: ["[the] other one"]
  answer: ["(it's|it is|that's|it was|it'll be|it would be|that'd be|that would be|i'm talking about|i'll (have|take|go (with|for)))"]
  again:
    - "[do (it|that)] again"
    - (more|once more|further|keep going|another|another one|one more|more still|more than that)
  resume: [where were we, as i was saying, back to (that|my question|what i was (saying|asking)), let's go back to that]
  hesitate: [uh, um, er, erm, uhm, hmm, mm, ah, eh, hm, umm]
  "yes":
    - (yes|yeah|yep|yup|yes please|sure|correct|exactly|absolutely|definitely|indeed|of course|affirmative|aye)
    - (okay|ok|right|alright|all right|fine|uh huh)
    - (that's|that is) (right|correct|it|the|the one|what i (meant|said|want))
    - (go ahead|go on|do it|please do|i do|i did|you got it|you got it right|go for it|do that|do so|let's do it|carry on)
    - (certainly|by all means|naturally|obviously|precisely|totally|spot on|you bet|for sure|sure thing|mhm|mm hmm|yea|ya)
    - (quite right|quite so|very well|confirm|confirmed|i confirm|proceed|agreed|i am|that's fine|that is fine|it is indeed)
    - "[that|it] (sounds|would be|will be) (good|great|right|fine|lovely|perfect|nice|brilliant)"
    - (that'd|that'll|it'd) be (good|great|fine|lovely|perfect|nice|brilliant|grand|super|wonderful)
    - (you've got it|you heard [me] (right|correctly)|that's what i (asked for|asked|wanted)|i (think|guess|suppose) so|if you (would|please|could))
  "no": [no, nope, nah, negative, neither, "neither [of them|one]", none of (them|those), not really, not quite, no way, no thanks, no thank you]
  cancel:
    - (never mind|nevermind|cancel|abort|start over|start again) [it|that]
    - forget [about] [it|that|i asked|i said anything]
    - (leave (it|that)|drop it|(scratch|scrap|strike) that|skip it then|don't bother|don't worry [about it]|doesn't matter|no matter|it doesn't matter)
    - leave (it|that) (alone|as it is|be|for now)
    - "[i've] changed my mind"
  stop: ["stop [asking|talking]"]  # only when nothing else is said
  undo:
    - (undo|revert|(scratch|scrap|strike) that|cancel (it|that)|take (it|that) back|reverse (that|the last) change) [it|that|the last (thing|one|change|command)|what you [just] did]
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
    - (thanks|thank you|cheers|ta|many thanks) [very much|[ever] so much|a lot|for (that|your help|the help)]
    - (great|lovely|perfect|brilliant|excellent|nice|cool|good|wonderful|awesome|got it|much better|that's better)
  hello: [hello, hi, hey, hi there, hello there, hey there, good (morning|afternoon|evening), hiya, howdy, what's up]

articles: the a an some my number  # may stand between a cue and its value
endings: ing s  # taken off in this order, where words are compared by their stems

# For an imported grammar: function words that can be all the difference between two intents, and words that never are.
telling: on off up down out back more less what what's which how is are
never_telling: i i'm we it it's that this and or then please like so now

# A turn that stops on one of these is not over.
unfinished: uh um er erm hmm and or but then the a an my of into with not

# Every word must have a job, or the request is confirmed first. These may stand in any request.
neutral: >-
  a an the some my your our its me us it that this them those just now then again here right instead actually rather both
  number very little bit slightly much even far quite straight first one ones so
light_verbs: turn switch set make put get give have go bring do move stick pop flip flick
# So may these, before something that is explained. The second kind needs a cue if that is a number.
prepositions: to of for from with into onto
of_place_or_time: in on at
# A goal that has a question among its examples only gives an answer, so it may be asked for in more ways.
in_enquiries: >-
  what what's which how how's where where's when when's much many is are be am do does can could would will shall
  should may might must i we you they i'm we're they're i've we've i'd i'll it's that's there there's its these has having got
  gets getting goes going need needs want wants wanted wanna gonna know say see think if whether so as about around round
  roughly approximately exactly exact actual currently today any anything something one ones question ask asking
  information info details figure idea able possible trying hoping thinking looking interested guess suppose take let
  tell show find check look work wondering wondered wonder curious in on at to of for from with into but only really
  still sort kind than
# Any other small word counts only beside a word that it stands beside in the goal's examples. So do these, which also
# keep an aside from being passed over, since they may put the request off, deny it or report it.
governing_by_form:
  negation: not no never nothing nobody isn't aren't wasn't weren't don't doesn't didn't won't wouldn't shouldn't haven't hasn't
  condition: >-
    if unless when whenever once until till after before while whether provided providing assuming suppose supposing
    imagine pretend except although though otherwise case always usually normally often sometimes ever
  time: >-
    later soon yet earlier ago tomorrow tonight yesterday next last every morning afternoon evening night noon midnight
    weekend bedtime o'clock minutes hour hours monday tuesday wednesday thursday friday saturday sunday
  report: >-
    say says said saying tell tells told telling ask asks asked asking talk talking speaking mean meant read reads reading
    write writes wrote joke joking kidding testing test example remind reminded myself ourselves himself herself themselves
# These count only after the word that they follow in an example, which is mostly a number.
units: >-
  second seconds minute minutes hour hours day days week weeks month months year years percent degree degrees
  gram grams kilo kilos ounce ounces litre litres liter liters metre metres meter meters mile miles

# The shapes of questions and of statements.
question_words: is isn't are aren't was were does did has what what's which where where's when when's who who's how how's
subjects: i we you he she they it there this that somebody someone everyone everybody
auxiliaries: am are was were do did have has had should  # before a subject, they ask
speakers: i we i'm we're i've we've
copulas: is are am it's that's there's he's she's they're someone's somebody's everyone's
particles: up down out off back away  # they can turn a verb round
polite: please thanks thank cheers oh well  # begin the only politeness that is no part of free words beside it
of_a_reason: because cause cos since so  # beside one of these, a remark may hold a condition or a report

# "Double that" is the last request again, with its number multiplied.
factors:
  2: ["(double|twice) (that|it|that much|that amount|the amount|as much|as many)"]
  3: ["(triple|treble|three times) (that|that much|that amount|the amount|as much)", triple it]
  10: ["ten times (that|that much|that amount|the amount|as much)"]
  0.5: ["(half|halve|half of) (that|it|that much|that amount|the amount|as much|as many)"]

last_choice: [latter, the last one]

# The ways to begin a request. Each opens a clause.
openers:
  - (can|could|would|will|won't|might) (you|ya) [please|just|possibly|maybe|perhaps|kindly] [be able to|like to|care to|try to]
  - (can|could|may|might|shall) (i|we) [please|just|possibly] [ask you to|get you to|trouble you to|have you]
  - "[do you think|do you reckon|i don't suppose|[is there] any (chance|way)|maybe|perhaps|see if] you (could|can|would) [possibly]"
  - (i wonder|i wondered|i was wondering|i'm wondering|just wondering) (if|whether) (you could|you can|you'd|you would) [mind]
  - (i'd|i would|it'd|it would) (be (grateful|great|good|nice|lovely)|(love|like|appreciate) it) if (you could|you would|you'd|you)
  - (i|we) [just|really|shall|will] (want|need|wanna|[quite] fancy) [[for] you] [to]
  - "[i'm|i am] (needing|wanting) [you] [to]"
  - (i'm|i am|we're) (gonna|going to) (need|want|ask) [you] [to]
  - (i'll|we'll) (need|get|ask|have) you [to]
  - ((how|what) about (you|we)|you (can|could|may|might as well|might want to|had better)|you'd better|mind|care to|try and)
  - (i was|i'm|just) (wondering|curious) [about]
  - (tell|give|show|get|find) (me|us)
  - (i was|i'm) hoping (you could|you'd|you would|you can)
  - (i'm after|we're after|(i|we|it|this) could (do with|use))
  - (i'd|i would|we'd|we would) (like|love|prefer|rather) [you to|to]
  - (would|do) you mind [awfully|terribly] [if (i|we) ask you to|if i asked you to]
  - (would|could|will) you be (so (kind|good) as to|(kind|good) enough to)
  - "[could you|would you|can you] (be (a|an) (dear|love|pal|darling|angel|star|sweetheart|doll)|do (me|us) a (favour|favor|solid)) [and]"
  - (is it (possible|okay|ok) to|would it be possible to|is there (any|a) (way|chance) [to|of]|any chance [of]|are you able to)
  - (go ahead and|go on and|go and|come on|why don't (you|we)|let's|[it's] time to|feel free to|don't forget to|make sure (you|to))

# Politeness and padding, which say nothing for or against a domain.
fillers:
  - (please|kindly|oh|well|ugh|yuck|eww|ow|aw|whoa|wow|ouch|ooh|argh|yikes|gosh|god|blimey|bother|oh dear|like|anyway|really|quickly|oi|yo|brr|phew|oof|geez|jeez|shoot|damn|dang|darn|crikey|goodness|heavens|lord|boy|so yeah|basically|honestly|obviously)
  - ((i [almost|nearly] forgot|(almost|nearly) forgot) to say|[i] (almost|nearly) forgot|i just remembered|that reminds me|listen|look|here's a thought|one last thing|last thing|another thing)
  - (you're a|you are a|what a) (star|lifesaver|life saver|gem|legend|diamond|treasure|dear|love|pal)
  - (excuse me|(sorry|i hate|hate) to (bother|trouble|interrupt|disturb|ask|be a (pain|nuisance|bother)) [you]|pardon me|(quick|another|different|new) question|is what i (said|meant|wanted)|one more thing|by the way|out of (interest|curiosity)|first of all)
  - (before i forget|while you're (at it|there)|while i think of it|while i remember|why not|good grief|for my liking|no (problem|worries)|pretty please|real quick|quick)
  - (when|whenever|if) (you (get|have)|you've got) a (chance|moment|second|minute|sec)
  - (you know|you know what|[i'll] tell you what|let me (see|think|know)|let's (see|say)|i (mean|think|guess|reckon|suppose|say)|for me|for us)
  - if (you (can|could|would|will|like|don't mind|wouldn't mind|please)|you'd be so (kind|good)|that's (okay|ok|alright|all right)|possible)
  - if it's (not too much|no) (trouble|bother)
  - (mate|love|dear|darling|pal|buddy|dude|man|my (friend|dear|love)|honey|hon|hun|pet|duck|sweetheart|sweetie|bro|bud|chum|chief|boss|sir|ma'am|madam|old (chap|boy|bean|friend)|my (good man|lovely)|computer|assistant|there's a (love|dear|good (lad|girl|chap)))
  - (much (obliged|appreciated)|i (appreciate|would appreciate) (it|that)|i'd appreciate (it|that)|appreciate it|thanks in advance|nice one)
  - for (goodness|heaven's|god's|pete's) sake
  - (right now|right away|after all|just in case|to be safe|to be on the safe side|at once|immediately|asap|as soon as (you can|possible)|this (instant|minute)|pronto|at the moment|these days|currently|at present|for now|from now on|straight away|in here|in that case|any more|anymore|[needs|has] to be)
  - (should|will|would|ought to) (do|do it|be (fine|good|great|nice|lovely))
  - (for|just|for just) a (second|sec|moment|minute|while)
  - "[for] [just] a (bit|little|little bit|touch|tad|smidge|notch|lot|change) [or two]"
  - (this|that|the|which) one
  - one of
  - "[i] (don't|do not) [really] like (this|that|it) [one]"
  - (look up|find out|work out|happen to know|any idea)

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
