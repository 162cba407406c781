// The gallery stays on the main actor. Waiting suspends, computing is on the pool, and the shared cache is an actor.

import StandIns

// Step 3. This leaves its caller, so neither the main actor nor the cache is busy during a decode.
@concurrent func makeThumbnail(from data: String) async -> Picture {
  PictureDecoder.scale(PictureDecoder.decode(data), toWidth: 200)
}

// Step 4. No view reads this state, and background work needs it, so it has an actor of its own.
actor ThumbnailCache {
  private let server: PhotoServer
  private var thumbnails: [String: Task<Picture, any Error>] = [:]

  init(server: PhotoServer) {
    self.server = server
  }

  func thumbnail(named name: String) async throws -> Picture {
    Signpost.mark("cache")
    if let task = thumbnails[name] { return try await task.value }
    // Step 2. The await lets other callers in, so the task is stored before it, for them to share.
    let task = Task {
      do {
        return await makeThumbnail(from: try await server.download(name))
      } catch {
        // A failure is forgotten before anyone hears of it, so that trying again starts afresh.
        thumbnails[name] = nil
        throw error
      }
    }
    thumbnails[name] = task
    return try await task.value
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
