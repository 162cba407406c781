// A is the preview, B is queued, and the user picks A again. B is not cancelled and wins.

import Dispatch
import StandIns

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
    guard picture.name != preview?.name else { return }
    pending?.cancel()
    let work = DispatchWorkItem { @Sendable in
      let scaled = PictureDecoder.scale(picture, toWidth: 400)
      Task { @MainActor in self.preview = scaled }
    }
    pending = work
    queue.async(execute: work)
  }
}
