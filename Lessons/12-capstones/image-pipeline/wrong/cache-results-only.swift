// Takes each step, but stores a thumbnail only when it is finished.

import StandIns

@concurrent func makeThumbnail(from data: String) async -> Picture {
  PictureDecoder.scale(PictureDecoder.decode(data), toWidth: 200)
}

actor ThumbnailCache {
  private let server: PhotoServer
  private var thumbnails: [String: Picture] = [:]

  init(server: PhotoServer) {
    self.server = server
  }

  func thumbnail(named name: String) async throws -> Picture {
    Signpost.mark("cache")
    if let thumbnail = thumbnails[name] { return thumbnail }
    let data = try await server.download(name)
    let thumbnail = await makeThumbnail(from: data)
    thumbnails[name] = thumbnail
    return thumbnail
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
