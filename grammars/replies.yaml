# All that the engine says by itself. A domain rewords any of these under its own `replies`, with the same {fields}.

greeting: What can I do for you?
menu: Would you like {goals}?
guide: You can ask for {goals}.
listening: Yes?
bye: Goodbye.
okay: Okay.
declined: Okay, I won't.
cancelled: Okay, never mind.
out_of_domain: Sorry, I can't help with that.
help_hint: Say help to hear what I can do.
not_understood: Sorry, I didn't get that.
misheard: Okay, I won't. What would you like?
given_up: Sorry, I'm not getting it. Let's leave that for now.
incomplete: Sorry, I need the whole request in one sentence. Please try again.
too_long: That is too much for one turn. I take up to {limit} concepts at a time.
failed: Sorry, that failed.
cannot_announce: I can't speak up later through this device.
not_done: So I have not done that.
working_on: "This is still open: {request}. You can say cancel to leave it."

# Questions
cannot_do: I can't do '{words}'.
cannot_do_all: I can't do all of that.
unknown_name: I don't know '{words}'.
confirm: "{request}?"
confirm_now: "{request} now?"
confirm_hint: Please say yes or no.
confirm_undo: Shall I undo that?
confirm_bye: Are you finished?
choose: "{options}?"
choose_hint: You can say the first one, or the last one.
ask: Which {slot}?
which_half: "{time} in the morning, or in the evening?"
ask_unnamed: What should it be?
understood: "I understood this: {request}."
ask_correction: What should it be?
uncovered: Sorry, I don't cover {value}.
out_of_range: "{value} is out of range."
time_hint: It takes a time of day.
date_hint: It takes a day, such as tomorrow.
duration_hint: It takes a length of time, such as ten minutes.
duration_range_hint: It takes from {low} to {high}.
no_such_day: There is no such day.
number_hint: It takes a number from {low} to {high}.
whole_number_hint: It takes a whole number from {low} to {high}.
short_list_hint: You can say {values}.
long_list_hint: For example, {values}.

# Taking back
undone: "Undone: {request}."
nothing_to_undo: There is nothing that I can undo.
left_as_it_is: Okay. What I just did stands, unless you say undo.
stands: "That is already done, and I can't take it back: {request}."

# Parts of sentences
all_of: "{others} and {last}"
one_of: "{others} or {last}"
negative: minus {number}
unknown_value: something
