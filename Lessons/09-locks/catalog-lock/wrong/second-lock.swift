// Gives the unguarded path a lock of its own, which keeps out nobody who uses the first.

import Foundation

final class ServiceCatalog: @unchecked Sendable {
  private let lock = NSLock()
  private let fallbackLock = NSLock()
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
    fallbackLock.withLock { stored(type) } ?? fallback
  }

  private func stored<Service: Sendable>(_ type: Service.Type) -> Service? {
    services[ObjectIdentifier(type)] as? Service
  }
}
