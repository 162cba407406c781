import Interleaving
import StandIns
import Testing

@Test("the headline starts in Celsius", .everySchedule)
func startsInCelsius() async {
  let forecast = Forecast(celsius: 20, preferences: Preferences(screen: Screen()))
  let headline = await forecast.headline()
  #expect(headline == "20°C", "The user has not changed the unit.")
}

@Test("the headline follows the user's choice", .everySchedule)
func followsTheChoice() async {
  let screen = Screen()
  let preferences = Preferences(screen: screen)
  let forecast = Forecast(celsius: 25, preferences: preferences)
  await preferences.switchUnit()
  let headline = await forecast.headline()
  #expect(headline == "77°F", "A forecast made before the user switched units must use the new unit too.")
  let shown = screen.current
  #expect(shown == "Fahrenheit", "Switching the unit must still update the screen.")
}
