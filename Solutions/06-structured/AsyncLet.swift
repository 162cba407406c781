// Independent requests run as child tasks, which overlap and are cancelled with their parent.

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
    // Each child starts here, and this task carries on without waiting.
    async let reviews = server.get("/reviews/\(product)")
    async let stock = server.get("/stock/\(product)")
    // The seller request needs the listing's reply, so these two stay in sequence.
    let sellerID = try await server.get("/listing/\(product)")
    let seller = try await server.get("/seller/\(sellerID)")
    return try await ProductPage(seller: seller, reviews: reviews, stock: stock)
  }
}
