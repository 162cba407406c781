// A shop's categories form a tree: each one points to its parent, which is why it is a class.
// Nothing changes a category once it is made, but the compiler will not let one leave the catalog.
// Goal: any isolation can hold a category and read its path, with no await.

// TODO: Prove to the compiler that a category is safe to share.
class ShopCategory {
  var name: String
  var parent: ShopCategory?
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
