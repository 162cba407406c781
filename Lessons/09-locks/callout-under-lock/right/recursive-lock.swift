// A recursive lock lets the same thread in again. Other threads wait for as long as the factory takes.

import Foundation

final class Component: Sendable {
  let name: String
  let dependency: Component?

  init(name: String, dependency: Component? = nil) {
    self.name = name
    self.dependency = dependency
  }
}

final class Container: @unchecked Sendable {
  private let lock = NSRecursiveLock()
  private var components: [String: Component] = [:]

  /// Callers who overlap may each run the factory, but only one result is ever handed out.
  func component(named name: String, make: () -> Component) -> Component {
    lock.withLock {
      if let existing = components[name] { return existing }
      let made = make()
      components[name] = made
      return made
    }
  }
}
