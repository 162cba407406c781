// Changes to a struct, which cannot contain itself, and so keeps only the parent's name.

struct ShopCategory {
  let name: String
  let path: String

  init(name: String, parent: ShopCategory? = nil) {
    self.name = name
    path = parent.map { "\($0.name) > \(name)" } ?? name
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
