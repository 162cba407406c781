// Takes the preferences off the main actor too, which moves the error to their use of the screen.

import StandIns

nonisolated final class Preferences {
  private(set) var usesFahrenheit: Bool = false
  private let screen: Screen

  init(screen: Screen) {
    self.screen = screen
  }

  func switchUnit() {
    usesFahrenheit.toggle()
    screen.display(usesFahrenheit ? "Fahrenheit" : "Celsius")
  }
}

nonisolated final class Forecast {
  private let celsius: Int
  private let preferences: Preferences

  init(celsius: Int, preferences: Preferences) {
    self.celsius = celsius
    self.preferences = preferences
  }

  func headline() -> String {
    preferences.usesFahrenheit ? "\(celsius * 9 / 5 + 32)°F" : "\(celsius)°C"
  }
}
