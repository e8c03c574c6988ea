"""The example dialogues of Meng 2003 and Fernández 2009."""

from helpers import interest, rate, say


def test_table_1_a_directed_dialogue(built_in):
    conversation = built_in("forex", "directed").conversation()
    assert "Would you like" in conversation.greeting.reply
    assert conversation.text("Interest rates").reply.endswith("In which currency?")
    assert conversation.text("Hong Kong dollar").reply.endswith("For how long?")
    assert conversation.text("One month").done == [interest("HKD", "1m")]


def test_table_2_a_shortcut(built_in):
    text = "I'd like to know the exchange rate between the greenback and the HK dollar please."
    assert built_in("forex", "one-shot").conversation().text(text).done == [rate("USD", "HKD")]


def test_table_3_goal_inference(forex):
    goals = forex.text("Can I have the exchange rate of the yen please?").reasoning.goals
    assert goals["exchange_rate"] > 0.5 > goals["interest_rate"]
    assert say(forex, "cancel", "Tell me about stock quotes").act == "reject"


def test_table_4_all_concepts_agree(forex):
    turn = forex.text("Can I have the interest rates of the yen for one month please?")
    assert turn.done == [interest("JPY", "1m")]
    assert [turn.reasoning.concepts[name][0] for name in ("currency", "duration", "to")] == [
        "required",
        "required",
        "unnecessary",
    ]


def test_a_missing_concept_is_asked_for(forex):
    turn = forex.text("Can I have the interest rate of the yen?")
    assert (turn.act, turn.reasoning.concepts["duration"][0]) == ("ask", "missing")


def test_table_5_a_spurious_concept_is_clarified(forex):
    turn = forex.text("Can I have the interest rate of the lira against the yen")
    assert (turn.act, turn.done, turn.reasoning.concepts["interest"][0]) == ("clarify", [], "spurious")
    assert forex.text("yes").done == [rate("TRY", "JPY")]


def test_table_8_mixed_initiative_takes_what_a_directed_dialogue_cannot(forex, built_in):
    assert say(forex, "Exchange rates", "Yen to Hong Kong please.").done == [rate("JPY", "HKD")]
    assert say(built_in("forex", "directed").conversation(), "Exchange rates", "Yen to Hong Kong please.").done == []


def test_table_8_mixed_initiative_asks_where_a_shortcut_fails(forex, built_in):
    assert forex.text("Tell me about interest rates.").act == "ask"
    assert built_in("forex", "one-shot").conversation().text("Tell me about interest rates.").act == "reject"


def test_tables_9_to_11_a_flight_number_makes_the_cities_needless(built_in):
    conversation = built_in("flights").conversation()
    turn = conversation.text("what type of aircraft is used in american airlines flight number seventeen twenty three")
    assert turn.done == [{"goal": "aircraft", "carrier": "AA", "flight_number": 1723}]
    assert turn.reasoning.concepts["origin"][0] == "optional"


def test_either_pair_of_concepts_is_completed(built_in):
    flights = built_in("flights")
    assert flights.conversation().text("what kind of plane is flight 281").reply.endswith("Which airline?")
    assert flights.conversation().text("what kind of plane flies from boston").reply.endswith("To which city?")


def test_table_12_a_rare_concept_is_optional(built_in):
    turn = (
        built_in("flights")
        .conversation()
        .text("display types of aircraft departing from cleveland to dallas before noon")
    )
    cities = {"origin": "Cleveland", "destination": "Dallas"}
    assert turn.done == [{"goal": "aircraft", **cities, "relation": "before", "time": "12:00"}]
    assert turn.reasoning.concepts["time"][0] == "optional"


def test_table_13_a_whole_query_inherits_nothing(built_in):
    first = "find me a flight from cincinnati to westchester county arriving next saturday before six p m"
    turn = say(built_in("flights").conversation(), first, "tell me the airports in new york city area")
    assert turn.done == [{"goal": "airport", "place": "New York"}]


def test_table_14_only_missing_concepts_are_inherited(built_in):
    first = "please list all the flights from Chicago to Kansas city on June seventeenth."
    turn = say(built_in("flights").conversation(), first, "for this flight how much would a first class fare cost")
    assert turn.done == [{"goal": "airfare", "origin": "Chicago", "destination": "Kansas City", "cabin": "first"}]


def test_table_15_a_query_with_no_goal_inherits_all(built_in):
    first = "i'd like to fly from miami to chicago on american airlines."
    turn = say(built_in("flights").conversation(), first, "which ones arrive around five p.m.?")
    flight = {"goal": "flight", "origin": "Miami", "destination": "Chicago", "carrier": "AA"}
    assert turn.done == [flight | {"relation": "around", "time": "17:00"}]


def test_fernandez_table_1_several_goals_in_one_sentence(hifi):
    turn = say(hifi, "disc two", "Play the third track from the first cd and raise the volume.")
    assert turn.state | {"disc": 1, "track": 3, "transport": "playing", "source": "cd", "volume": 12} == turn.state
