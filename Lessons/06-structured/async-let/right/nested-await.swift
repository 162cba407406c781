// Makes the two dependent requests one child.

import StandIns

struct ProductPage: Equatable {
  let seller: String
  let reviews: String
  let stock: String
}

final class ProductLoader {
  private let server: RemoteServer

  init(server: RemoteServer) {
    self.server = server
  }

  func loadPage(for product: String) async throws -> ProductPage {
    async let reviews = server.get("/reviews/\(product)")
    async let stock = server.get("/stock/\(product)")
    async let seller = server.get("/seller/\(server.get("/listing/\(product)"))")
    return try await ProductPage(seller: seller, reviews: reviews, stock: stock)
  }
}
