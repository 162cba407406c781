import Interleaving
import Testing

private struct Mailer: Equatable {
  let name: String
}

private let (real, spare) = (Mailer(name: "real"), Mailer(name: "spare"))

// These are synchronous on purpose, as the initializers that use the catalog are.
private func register(in catalog: ServiceCatalog) { catalog.register(real) }
private func remove(from catalog: ServiceCatalog) { catalog.remove(Mailer.self) }
private func mailer(in catalog: ServiceCatalog) -> Mailer? { catalog.resolve(Mailer.self) }
private func mailerOrSpare(in catalog: ServiceCatalog) -> Mailer { catalog.resolve(Mailer.self, or: spare) }

@Test("a lookup finds what is registered, or else the fallback", .slowMachine)
func findsWhatIsRegistered() async {
  let catalog = ServiceCatalog()
  register(in: catalog)
  let whileRegistered = [mailer(in: catalog), mailerOrSpare(in: catalog)]
  #expect(whileRegistered == [real, real], "Both kinds of lookup must find a service that is registered.")
  remove(from: catalog)
  let afterRemoval = [mailer(in: catalog), mailerOrSpare(in: catalog)]
  #expect(afterRemoval == [nil, spare], "The service has been removed.")
}

@Test("a lookup with a fallback is safe during a registration", .slowMachine, .needsExplorer)
func looksUpWhileRegistering() async {
  let catalog = ServiceCatalog()
  async let registered: Void = register(in: catalog)
  async let lookup = mailerOrSpare(in: catalog)
  let (_, found) = await (registered, lookup)
  #expect(found == real || found == spare, "The lookup comes before the registration, or after it.")
}

@Test("a plain lookup is safe during a removal", .slowMachine, .needsExplorer)
func looksUpWhileRemoving() async {
  let catalog = ServiceCatalog()
  register(in: catalog)
  async let removed: Void = remove(from: catalog)
  async let lookup = mailer(in: catalog)
  let (_, found) = await (removed, lookup)
  #expect(found == real || found == nil, "The lookup comes before the removal, or after it.")
}

@Test("a lookup with a fallback is safe during a removal", .slowMachine)
func fallsBackWhileRemoving() async {
  let catalog = ServiceCatalog()
  register(in: catalog)
  async let removed: Void = remove(from: catalog)
  async let lookup = mailerOrSpare(in: catalog)
  let (_, found) = await (removed, lookup)
  #expect(found == real || found == spare, "The lookup comes before the removal, or after it.")
}

@Test("any two methods at once act as if they had come one at a time", .slowMachine)
func actsOneAtATime() async {
  await Scenario.check(model: String?.none, cancellations: 0) { scenario in
    let catalog = ServiceCatalog()
    catalog.register(7)
    scenario.call("register the _ mailer", .values("real", "new")) { name in
      catalog.register(Mailer(name: name))
      return "done"
    } model: { mailer, name in
      mailer = name
      return "done"
    }
    scenario.call("remove the mailer") {
      remove(from: catalog)
      return "done"
    } model: { mailer in
      mailer = nil
      return "done"
    }
    scenario.call("look it up") {
      mailer(in: catalog)?.name ?? "none"
    } model: {
      $0 ?? "none"
    }
    scenario.call("look it up with a fallback") {
      mailerOrSpare(in: catalog).name
    } model: {
      $0 ?? "spare"
    }
    scenario.observe("the mailer") {
      mailer(in: catalog)?.name ?? "none"
    } model: {
      $0 ?? "none"
    }
    scenario.observe("the other service") {
      catalog.resolve(Int.self, or: 0)
    } model: { _ in
      7
    }
  }
}

@Test("two services can be registered at once", .slowMachine)
func keepsBothRegistrations() async {
  let catalog = ServiceCatalog()
  async let first: Void = register(in: catalog)
  async let second: Void = catalog.register(7)
  _ = await (first, second)
  #expect(mailer(in: catalog) == real && catalog.resolve(Int.self) == 7, "Changing the table is one step.")
}
