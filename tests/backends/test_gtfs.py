"""Feeds are read as the GTFS reference defines them."""

import pytest
from helpers import say

from assistant import AssistantError, load
from assistant.backends.transit import timetable
from assistant.backends.transit.names import spelt_out

DAYS = "monday,tuesday,wednesday,thursday,friday,saturday,sunday"
STOPS = "stop_id,stop_name,stop_lat,stop_lon,stop_timezone,tts_stop_name\np,Pier,51,0\nm,Mill,51.1,0\nz,Zoo,51.2,0\n"
TIMES = "trip_id,stop_sequence,stop_id,departure_time,pickup_type,start_pickup_drop_off_window\n"
FEED = {
    "agency": "agency_timezone\nEurope/London\n",
    "routes": "route_id,route_type\nr,3\n",
    "calendar": f"service_id,{DAYS},start_date,end_date\ns,1,1,1,1,1,1,1,20270101,20271231\n",
    "trips": "route_id,service_id,trip_id\nr,s,a\nr,s,b\n",
    "stops": STOPS,
    "stop_times": TIMES + "a,1,p,10:00:00\na,2,m,10:20:00\n",
}


@pytest.fixture
def transit(tmp_path):
    def start(now="2027-06-01T08:00", encoding="utf-8", **tables):
        for name, text in (FEED | tables).items():
            (tmp_path / f"{name}.txt").write_text(text, encoding)
        return load("transit", options={"feed": str(tmp_path), "now": now}).conversation()

    return start


@pytest.mark.parametrize(
    ("tables", "reply"),
    [
        ({"routes": "route_id,route_type\nr,1300\n"}, "The next cable car from"),
        ({"stop_times": TIMES + "a,1,p,10:00:00,2\na,2,m,10:20:00\n"}, "You must phone the operator"),
        ({"stop_times": FEED["stop_times"] + "b,1,,,2,08:00:00\nb,2,,,1,08:00:00\n"}, "today at 10:00 AM"),
        ({"stop_times": TIMES + "a,1,p,10:00:00\na,2,m,\na,3,z,10:30:00\n"}, "arrives at 10:15 AM"),
        ({"stops": STOPS.replace("51.1,0", "51.1,0,Europe/Paris")}, "11:20 AM. Each time is local to its stop."),
        ({"stops": STOPS.replace("Mill,51.1,0", "Mill,51.1,0,,Old Mill")}, "to Old Mill leaves"),
        ({"stops": STOPS.replace("Zoo", "Café £"), "encoding": "cp1252"}, "today at 10:00 AM"),
        ({"encoding": "utf-16"}, "today at 10:00 AM"),
        (
            {"frequencies": "trip_id,start_time,end_time,headway_secs\na,09:00:00,12:00:00,900\n"},
            "at about 9:00 AM, and arrives at about 9:20 AM. It runs about every 15 minutes",
        ),
        (
            {
                "stop_times": TIMES + "a,1,p,10:00:00\na,2,z,10:10:00\nb,1,z,10:12:00\nb,2,m,10:40:00\n",
                "transfers": "from_trip_id,to_trip_id,transfer_type\na,b,4\n",
            },
            "at 10:00 AM, and arrives at 10:40 AM",
        ),
        (
            {
                "now": "2027-10-30T22:00",
                "stop_times": TIMES + "a,1,p,25:50:00\na,2,m,26:10:00\nb,1,p,26:20:00\nb,2,m,26:40:00\n",
            },
            "at 1:50 AM, and arrives at 1:10 AM",
        ),
    ],
)
def test_a_ride_is_told_truly(transit, tables, reply):
    assert reply in transit(**tables).text("from pier to mill").reply


@pytest.mark.parametrize("answer", ["elm road near zoo", "the one near zoo"])
def test_distant_stops_with_one_name_get_a_question(transit, answer):
    stops = STOPS + "e,Elm Rd,51.01,0\nf,Elm Rd,51.21,0\ng,Elm Rd Platform 2,51.2101,0\n"
    times = TIMES + "a,1,e,10:00:00\na,2,p,10:10:00\na,3,m,10:20:00\n"
    times += "b,1,g,11:00:00\nb,2,z,11:10:00\nb,3,f,11:15:00\nb,4,m,11:20:00\n"
    conversation = transit(stops=stops, stop_times=times)
    assert conversation.text("from elm road to mill").reply == "Elm Road near Pier or Elm Road near Zoo?"
    assert say(conversation, answer).state["departs"] == "2027-06-01T11:15:00"


@pytest.mark.parametrize(
    "row", ['a,3,"z,10:30:00\nb,1,p,9:00:00\n', 'a,3,"z,10:30:00\nb,1,p,9:00:00"\n', "a,3,z,10:30:00,,,,x\n"]
)
def test_a_stray_quote_or_comma_names_its_line(transit, row):
    with pytest.raises(AssistantError, match=r"stop_times\.txt:4: has"):
        transit(stop_times=FEED["stop_times"] + row)


def test_a_feed_is_read_once_until_it_changes(transit, tmp_path, monkeypatch):
    transit()
    with monkeypatch.context() as patch:
        patch.setattr(timetable, "_open", {})  # as in a new process
        patch.setattr(timetable, "read_feed", None)
        again = load("transit", options={"feed": str(tmp_path), "now": "2027-06-01T08:00"}).conversation()
        assert "10:00" in again.text("from pier to mill").reply
    assert "10:05" in transit(stop_times=FEED["stop_times"].replace("10:00", "10:05")).text("from pier to mill").reply


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("ST CLAIR ST + 5TH AVE", "Saint Clair Street and 5th Avenue"),
        ("King\N{RIGHT SINGLE QUOTATION MARK}s Cross", "King's Cross"),
        ("Dr Lee Dr", "Doctor Lee Drive"),
        ("Mt View", "Mountain View"),
        ("W 112 St NW", "West 112th Street Northwest"),
        ("Avenue S", "Avenue S"),
    ],
)
def test_stop_names(written, said):
    assert spelt_out(written) == said
