// Makes children of the first requests, but gives the seller request a task of its own.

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
    let sellerID = try await server.get("/listing/\(product)")
    let seller = Task { try await server.get("/seller/\(sellerID)") }
    return try await ProductPage(seller: seller.value, reviews: reviews, stock: stock)
  }
}
