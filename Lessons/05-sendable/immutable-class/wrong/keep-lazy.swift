// Makes the two plain properties constant. The lazy one is still a variable that its first reader writes.

final class ShopCategory: Sendable {
  let name: String
  let parent: ShopCategory?
  lazy var path: String = parent.map { "\($0.path) > \(name)" } ?? name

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
