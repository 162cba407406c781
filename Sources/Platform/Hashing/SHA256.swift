/// SHA-256 as FIPS 180-4 defines it.
enum SHA256 {
  private static let initialState: [UInt32] = [
    0x6a09_e667, 0xbb67_ae85, 0x3c6e_f372, 0xa54f_f53a, 0x510e_527f, 0x9b05_688c, 0x1f83_d9ab, 0x5be0_cd19,
  ]

  private static let roundConstants: [UInt32] = [
    0x428a_2f98, 0x7137_4491, 0xb5c0_fbcf, 0xe9b5_dba5, 0x3956_c25b, 0x59f1_11f1, 0x923f_82a4, 0xab1c_5ed5,
    0xd807_aa98, 0x1283_5b01, 0x2431_85be, 0x550c_7dc3, 0x72be_5d74, 0x80de_b1fe, 0x9bdc_06a7, 0xc19b_f174,
    0xe49b_69c1, 0xefbe_4786, 0x0fc1_9dc6, 0x240c_a1cc, 0x2de9_2c6f, 0x4a74_84aa, 0x5cb0_a9dc, 0x76f9_88da,
    0x983e_5152, 0xa831_c66d, 0xb003_27c8, 0xbf59_7fc7, 0xc6e0_0bf3, 0xd5a7_9147, 0x06ca_6351, 0x1429_2967,
    0x27b7_0a85, 0x2e1b_2138, 0x4d2c_6dfc, 0x5338_0d13, 0x650a_7354, 0x766a_0abb, 0x81c2_c92e, 0x9272_2c85,
    0xa2bf_e8a1, 0xa81a_664b, 0xc24b_8b70, 0xc76c_51a3, 0xd192_e819, 0xd699_0624, 0xf40e_3585, 0x106a_a070,
    0x19a4_c116, 0x1e37_6c08, 0x2748_774c, 0x34b0_bcb5, 0x391c_0cb3, 0x4ed8_aa4a, 0x5b9c_ca4f, 0x682e_6ff3,
    0x748f_82ee, 0x78a5_636f, 0x84c8_7814, 0x8cc7_0208, 0x90be_fffa, 0xa450_6ceb, 0xbef9_a3f7, 0xc671_78f2,
  ]

  static func digest(_ message: [UInt8]) -> [UInt32] {
    var padded = message + [0x80] + [UInt8](repeating: 0, count: (119 - message.count % 64) % 64)
    for shift in stride(from: 56, through: 0, by: -8) {
      padded.append(UInt8(truncatingIfNeeded: (message.count * 8) >> shift))
    }
    var state = initialState
    var schedule = [UInt32](repeating: 0, count: 64)
    // `swift run` builds without optimisation, where pointers are many times faster than arrays and ranges.
    padded.withUnsafeBufferPointer { bytes in
      for offset in stride(from: 0, to: bytes.count, by: 64) {
        compress(bytes.baseAddress! + offset, into: &state, schedule: &schedule, constants: roundConstants)
      }
    }
    return state
  }

  private static func compress(
    _ block: UnsafePointer<UInt8>, into state: UnsafeMutablePointer<UInt32>, schedule w: UnsafeMutablePointer<UInt32>,
    constants k: UnsafePointer<UInt32>
  ) {
    var (a, b, c, d, e, f, g, h) = (state[0], state[1], state[2], state[3], state[4], state[5], state[6], state[7])
    var t = 0
    while t < 64 {
      if t < 16 {
        w[t] = UnsafeRawPointer(block).loadUnaligned(fromByteOffset: t &* 4, as: UInt32.self).bigEndian
      } else {
        let (x, y) = (w[t &- 15], w[t &- 2])
        let sigma0: UInt32 = rotate(x, 7) ^ rotate(x, 18) ^ (x &>> 3)
        let sigma1: UInt32 = rotate(y, 17) ^ rotate(y, 19) ^ (y &>> 10)
        w[t] = w[t &- 16] &+ sigma0 &+ w[t &- 7] &+ sigma1
      }
      let sum0: UInt32 = rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)
      let sum1: UInt32 = rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)
      let choice: UInt32 = g ^ (e & (f ^ g))
      let majority: UInt32 = (a & b) | (c & (a | b))
      let first: UInt32 = h &+ sum1 &+ choice &+ k[t] &+ w[t]
      (h, g, f, e, d, c, b, a) = (g, f, e, d &+ first, c, b, a, first &+ sum0 &+ majority)
      t &+= 1
    }
    (state[0], state[1], state[2], state[3]) = (state[0] &+ a, state[1] &+ b, state[2] &+ c, state[3] &+ d)
    (state[4], state[5], state[6], state[7]) = (state[4] &+ e, state[5] &+ f, state[6] &+ g, state[7] &+ h)
  }

  private static func rotate(_ word: UInt32, _ count: UInt32) -> UInt32 {
    (word &>> count) | (word &<< (32 &- count))
  }
}
