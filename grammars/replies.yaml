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
not_understood: Sorry, I didn't get that.
misheard: Sorry, my mistake. Please say it again.
given_up: Sorry, I'm not getting it. Let's leave that for now.
incomplete: Sorry, I need the whole request in one sentence. Please try again.
failed: Sorry, that failed.
working_on: We were working on {request}. You can say cancel to leave it.

# Questions
confirm: Did you mean {request}?
confirm_hint: Please say yes or no.
confirm_undo: Shall I undo that?
confirm_bye: Are you finished?
choose: Did you mean {options}?
choose_hint: You can say the first one, or the last one.
ask: What {slot}?
understood: I understood {request}.
ask_correction: What should it be?
uncovered: Sorry, I don't cover {value}.
out_of_range: "{value} is out of range."
time_hint: It takes a time of day.
number_hint: It takes a number from {low} to {high}.
whole_number_hint: It takes a whole number from {low} to {high}.
short_list_hint: You can say {values}.
long_list_hint: For example, {values}.

# Taking back
undone: "Undone: {request}."
nothing_to_undo: There is nothing that I can undo.
stands: That is already done, and I can't take it back.
final_stands: "That is already done, and I can't take it back: {request}."

# Parts of sentences
all_of: "{others} and {last}"
one_of: "{others} or {last}"
negative: minus {number}
unknown_value: some {slot}
