// Hops for the assignment. The closure itself still belongs to the main actor, and traps on entry.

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
    let work = DispatchWorkItem {
      let scaled = PictureDecoder.scale(picture, toWidth: 400)
      Task { @MainActor in self.preview = scaled }
    }
    pending = work
    queue.async(execute: work)
  }
}
