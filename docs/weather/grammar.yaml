concepts:
  weather: [weather, "[weather] forecast"]
  place:
    values:
      london: [london]
      paris: [paris]
      berlin: [berlin]
  day:
    values:
      today: [today, tonight, this (morning|afternoon|evening)]
      tomorrow: [tomorrow, tomorrow (morning|afternoon|evening|night)]
      monday: [monday]
      tuesday: [tuesday]
      wednesday: [wednesday]
      thursday: [thursday]
      friday: [friday]
      saturday: [saturday]
      sunday: [sunday]
  kind:
    values:
      rain: [rain, raining, rainy, wet, dry, umbrella]
      temperature: [temperature, warm, hot, cold, degrees]
      wind: [wind, windy, breezy]
