// An app finds its services in a catalog. Initializers use it, so it has to be synchronous, and it
// has a lock. Even so, about one launch in ten thousand crashes inside Dictionary.
// Goal: any thread can use any method at any time.

import Foundation

// TODO: Make sure that the lock really does guard the table.
final class ServiceCatalog: @unchecked Sendable {
  private let lock = NSLock()
  private var services: [ObjectIdentifier: any Sendable] = [:]

  func register<Service: Sendable>(_ service: Service) {
    lock.withLock { services[ObjectIdentifier(Service.self)] = service }
  }

  func remove<Service: Sendable>(_ type: Service.Type) {
    lock.withLock { services[ObjectIdentifier(type)] = nil }
  }

  func resolve<Service: Sendable>(_ type: Service.Type) -> Service? {
    lock.withLock { stored(type) }
  }

  func resolve<Service: Sendable>(_ type: Service.Type, or fallback: Service) -> Service {
    stored(type) ?? fallback
  }

  private func stored<Service: Sendable>(_ type: Service.Type) -> Service? {
    services[ObjectIdentifier(type)] as? Service
  }
}
