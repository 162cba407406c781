// Two cells show one photo, and the first scrolls away. Its cancellation reaches the shared download, so the cell that
// is still on screen fails.

import StandIns

@concurrent func makeThumbnail(from data: String) async -> Picture {
  PictureDecoder.scale(PictureDecoder.decode(data), toWidth: 200)
}

actor ThumbnailCache {
  private let server: PhotoServer
  private var thumbnails: [String: Task<Picture, any Error>] = [:]

  init(server: PhotoServer) {
    self.server = server
  }

  func thumbnail(named name: String) async throws -> Picture {
    Signpost.mark("cache")
    if let task = thumbnails[name] { return try await task.value }
    let task = Task {
      do {
        return await makeThumbnail(from: try await server.download(name))
      } catch {
        thumbnails[name] = nil
        throw error
      }
    }
    thumbnails[name] = task
    return try await withTaskCancellationHandler {
      try await task.value
    } onCancel: {
      task.cancel()
    }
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
