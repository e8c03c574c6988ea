# A copy of a built-in domain that still has all of these concepts gets today's in their place when it is loaded.
transit: [day, month, date, time, period, deadline, minutes, hours]
