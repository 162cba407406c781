// Two cells share a download that fails. The list of waiters is dropped without resuming them, so the second cell is
// loading for ever.

import StandIns

@concurrent func makeThumbnail(from data: String) async -> Picture {
  PictureDecoder.scale(PictureDecoder.decode(data), toWidth: 200)
}

actor ThumbnailCache {
  private let server: PhotoServer
  private var thumbnails: [String: Picture] = [:]
  private var waiters: [String: [CheckedContinuation<Picture, any Error>]] = [:]

  init(server: PhotoServer) {
    self.server = server
  }

  func thumbnail(named name: String) async throws -> Picture {
    Signpost.mark("cache")
    if let picture = thumbnails[name] { return picture }
    if waiters[name] != nil { return try await withCheckedThrowingContinuation { waiters[name]?.append($0) } }
    waiters[name] = []
    defer { waiters[name] = nil }
    let picture = await makeThumbnail(from: try await server.download(name))
    thumbnails[name] = picture
    for waiter in waiters[name] ?? [] { waiter.resume(returning: picture) }
    return picture
  }
}

/// Warms the cache with photos that are about to scroll into view.
@concurrent func prefetch(_ names: [String], into cache: ThumbnailCache) async {
  for name in names {
    _ = try? await cache.thumbnail(named: name)
  }
}

final class Gallery {
  enum Cell: Equatable {
    case loading
    case loaded(Picture)
    case failed
  }

  private(set) var cells: [Int: Cell] = [:]
  private let cache: ThumbnailCache

  init(cache: ThumbnailCache) {
    self.cache = cache
  }

  /// Each cell calls this from a task of its own. A photo may be in several cells.
  func cellAppeared(_ index: Int, showing name: String) async {
    cells[index] = .loading
    do {
      cells[index] = .loaded(try await cache.thumbnail(named: name))
    } catch {
      cells[index] = .failed
    }
  }
}
