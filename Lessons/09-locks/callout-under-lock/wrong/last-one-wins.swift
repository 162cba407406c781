// Runs the factory outside the lock, and stores its result without looking again.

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
  private let lock = NSLock()
  private var components: [String: Component] = [:]

  /// Callers who overlap may each run the factory, but only one result is ever handed out.
  func component(named name: String, make: () -> Component) -> Component {
    if let existing = lock.withLock({ components[name] }) { return existing }
    let made = make()
    return lock.withLock {
      components[name] = made
      return made
    }
  }
}
