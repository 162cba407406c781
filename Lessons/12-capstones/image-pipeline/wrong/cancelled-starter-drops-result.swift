// Two cells share a download and the first is cancelled. It is made and shown but never stored, so a third cell
// downloads again.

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

  private var inFlight: [String: Task<Picture, any Error>] = [:]

  private func load(_ name: String) async throws -> Picture {
    await makeThumbnail(from: try await server.download(name))
  }

  func thumbnail(named name: String) async throws -> Picture {
    Signpost.mark("cache")
    if let thumbnail = thumbnails[name] { return thumbnail }
    if let task = inFlight[name] { return try await task.value }
    let task = Task { try await load(name) }
    inFlight[name] = task
    defer { inFlight[name] = nil }
    let thumbnail = try await task.value
    try Task.checkCancellation()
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
