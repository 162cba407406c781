// A final class whose stored properties are Sendable constants has nothing to race on, and the compiler checks that.

final class ShopCategory: Sendable {
  let name: String
  let parent: ShopCategory?
  // A lazy property is written by its first reader, so it cannot stay. This one stores nothing.
  var path: String { parent.map { "\($0.path) > \(name)" } ?? name }

  init(name: String, parent: ShopCategory? = nil) {
    self.name = name
    self.parent = parent
  }
}

actor Catalog {
  private var categories: [String: ShopCategory] = [:]

  func add(_ name: String, under parent: String? = nil) {
    categories[name] = ShopCategory(name: name, parent: parent.flatMap { categories[$0] })
  }

  func category(named name: String) -> ShopCategory? {
    categories[name]
  }
}

@MainActor func breadcrumb(for name: String, in catalog: Catalog) async -> String {
  let category = await catalog.category(named: name)
  return category?.path ?? "Not found"
}
