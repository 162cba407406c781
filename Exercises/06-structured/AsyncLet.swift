// A shop's product page needs four requests, and each takes about 300 ms.
// The page appears after 1.2 s, although only one request needs another's reply.
// Goal: send each request as early as it can go, and leave none running when the load is cancelled.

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
    // TODO: Make no request wait for a reply that it does not need.
    let reviews = try await server.get("/reviews/\(product)")
    let stock = try await server.get("/stock/\(product)")
    let sellerID = try await server.get("/listing/\(product)")
    let seller = try await server.get("/seller/\(sellerID)")
    return ProductPage(seller: seller, reviews: reviews, stock: stock)
  }
}
