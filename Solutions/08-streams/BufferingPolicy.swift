// The buffering policy says what a stream gives up when its consumer is slow, and that depends on what the values mean.

/// The camera calls the two `did` methods on its own thread, and cannot be made to wait.
final class CameraFeed: Sendable {
  let frames: AsyncStream<Int>
  let photos: AsyncStream<Int>
  private let frameInput: AsyncStream<Int>.Continuation
  private let photoInput: AsyncStream<Int>.Continuation

  init() {
    // A newer frame makes an older one worthless, so one slot is enough.
    (frames, frameInput) = AsyncStream.makeStream(bufferingPolicy: .bufferingNewest(1))
    // Each photo matters, and a finger on the shutter sets their pace, so this buffer stays unbounded.
    (photos, photoInput) = AsyncStream.makeStream()
  }

  func didOutputFrame(_ number: Int) {
    frameInput.yield(number)
  }

  func didCapturePhoto(_ number: Int) {
    photoInput.yield(number)
  }

  func stop() {
    frameInput.finish()
    photoInput.finish()
  }
}
