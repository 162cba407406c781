// Leaves the type nonisolated, and puts the one method that needs it on the main actor.

import StandIns

final class Preferences {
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

  @MainActor func headline() -> String {
    preferences.usesFahrenheit ? "\(celsius * 9 / 5 + 32)°F" : "\(celsius)°C"
  }
}
