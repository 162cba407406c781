import Interleaving
import Testing

// The compiler picks the first of these when it can.
private func isSendable<Value: Sendable>(_: Value.Type) -> Bool { true }
private func isSendable<Value>(_: Value.Type) -> Bool { false }

/// Synchronous and nonisolated on purpose: any code must be able to read a path.
private func pathOfTents() -> String {
  var tents = ShopCategory(name: "Tents", parent: ShopCategory(name: "Camping"))
  return tents.path
}

@Test("a breadcrumb shows the whole path", .slowMachine)
func showsTheWholePath() async {
  let catalog = Catalog()
  await catalog.add("Home")
  await catalog.add("Kitchen", under: "Home")
  await catalog.add("Kettles", under: "Kitchen")
  let shown = await breadcrumb(for: "Kettles", in: catalog)
  #expect(shown == "Home > Kitchen > Kettles", "A path names every ancestor, from the top down.")
}

@Test("any isolation can hold a category and read it", .slowMachine)
func categoryIsSendable() async {
  let categoryCanCross = isSendable(ShopCategory.self)
  let path = pathOfTents()
  #expect(categoryCanCross, "Other screens need the category itself. A class has to declare that it is Sendable.")
  #expect(path == "Camping > Tents", "A path is the parent's path, and then the category's own name.")
}

@Test("a path is right at any depth, and an unknown name has none", .slowMachine)
func showsAnyPath() async {
  let catalog = Catalog()
  for level in 1...12 { await catalog.add("\(level)", under: "\(level - 1)") }
  let shown = await [
    breadcrumb(for: "12", in: catalog), breadcrumb(for: "1", in: catalog), breadcrumb(for: "Hats", in: catalog),
  ]
  #expect(shown == [(1...12).map { "\($0)" }.joined(separator: " > "), "1", "Not found"], "A path has every level.")
}
