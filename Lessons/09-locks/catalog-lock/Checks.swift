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

@Test("a lookup finds what is registered, or else the fallback", .everySchedule)
func findsWhatIsRegistered() async {
  let catalog = ServiceCatalog()
  register(in: catalog)
  let whileRegistered = [mailer(in: catalog), mailerOrSpare(in: catalog)]
  #expect(whileRegistered == [real, real], "Both kinds of lookup must find a service that is registered.")
  remove(from: catalog)
  let afterRemoval = [mailer(in: catalog), mailerOrSpare(in: catalog)]
  #expect(afterRemoval == [nil, spare], "The service has been removed.")
}

@Test("a lookup with a fallback is safe during a registration", .everySchedule, .needsExplorer)
func looksUpWhileRegistering() async {
  let catalog = ServiceCatalog()
  async let registered: Void = register(in: catalog)
  async let lookup = mailerOrSpare(in: catalog)
  let (_, found) = await (registered, lookup)
  #expect(found == real || found == spare, "The lookup comes before the registration, or after it.")
}

@Test("a plain lookup is safe during a removal", .everySchedule, .needsExplorer)
func looksUpWhileRemoving() async {
  let catalog = ServiceCatalog()
  register(in: catalog)
  async let removed: Void = remove(from: catalog)
  async let lookup = mailer(in: catalog)
  let (_, found) = await (removed, lookup)
  #expect(found == real || found == nil, "The lookup comes before the removal, or after it.")
}

@Test("a lookup with a fallback is safe during a removal", .everySchedule)
func fallsBackWhileRemoving() async {
  let catalog = ServiceCatalog()
  register(in: catalog)
  async let removed: Void = remove(from: catalog)
  async let lookup = mailerOrSpare(in: catalog)
  let (_, found) = await (removed, lookup)
  #expect(found == real || found == spare, "The lookup comes before the removal, or after it.")
}
