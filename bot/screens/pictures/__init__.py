"""Pictures are drawn large enough to read on a phone. They show seat numbers, never names."""
