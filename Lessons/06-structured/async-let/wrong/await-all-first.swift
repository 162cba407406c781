// Overlaps three requests, but waits for all of them before it asks for the seller.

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
    async let sellerID = server.get("/listing/\(product)")
    let replies = try await (reviews, stock, sellerID)
    let seller = try await server.get("/seller/\(replies.2)")
    return ProductPage(seller: seller, reviews: replies.0, stock: replies.1)
  }
}
