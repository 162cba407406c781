// Forms the closure in a nonisolated method, where there is no isolation to inherit.

import Dispatch
import StandIns

/// The app passes a background `DispatchQueue`, and the checks pass a stand-in for one.
nonisolated protocol RenderQueue {
  func async(execute work: DispatchWorkItem)
}

final class PreviewPane {
  private(set) var preview: Picture?
  private var pending: DispatchWorkItem?
  private let queue: any RenderQueue

  init(queue: any RenderQueue) {
    self.queue = queue
  }

  func render(_ picture: Picture) {
    pending?.cancel()
    let work = makeWork(for: picture)
    pending = work
    queue.async(execute: work)
  }

  private nonisolated func makeWork(for picture: Picture) -> DispatchWorkItem {
    DispatchWorkItem {
      let scaled = PictureDecoder.scale(picture, toWidth: 400)
      Task { @MainActor in self.preview = scaled }
    }
  }
}
