// A container makes each service on first use, by calling a factory, and then keeps it. All was well
// until one factory asked the container for another service. Now the app freezes at launch.
// Goal: a factory may use the container, and all callers still get the same instance of a service.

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
    // TODO: Let `make` do anything it likes, including calling this method.
    lock.withLock {
      if let existing = components[name] { return existing }
      let made = make()
      components[name] = made
      return made
    }
  }
}
