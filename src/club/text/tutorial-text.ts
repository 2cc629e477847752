export const TUTORIAL_TEXT = {
  'lesson.aim.title': ['俯身瞄准', 'Bend and aim'],
  'lesson.aim.text': [
    '按 E 俯身，用鼠标瞄准目标球，让它的黄线指向袋口。按住左键蓄力，按空格击球。',
    'Press E to bend. Aim at the ball with the mouse, until its yellow line points into the pocket. Hold the left button to charge, then press Space.',
  ],
  'lesson.aim.touch': [
    '左右拖动瞄准目标球，让黄线指向袋口，再点“击球”。',
    'Drag to aim at the ball, until its yellow line points into the pocket, then tap Shoot.',
  ],
  'lesson.aim.demonstration': [
    '看母球的接触点：目标球总是沿两球球心的连线前进。',
    'Watch the contact: the object ball leaves along the line through both centres.',
  ],
  'lesson.power.title': ['蓄力与力度', 'Power'],
  'lesson.power.text': [
    '按住左键蓄力，松开后力度保持不变，再用滚轮微调。大多数球只需要很小的力。',
    'Hold the left button to charge. The power stays when you let go, and the wheel trims it. Most shots need very little.',
  ],
  'lesson.power.touch': [
    '拖动力度条来调整力度。大多数球只需要很小的力。',
    'Slide the power bar. Most shots need very little.',
  ],
  'lesson.power.demonstration': [
    '轻轻一推，母球就能滚过大半张球台。',
    'A gentle push rolls the cue ball most of the way down the table.',
  ],
  'lesson.spin.title': ['高杆、低杆与加塞', 'Follow, draw and side'],
  'lesson.spin.text': [
    '俯身后用 W、S 上下移动击球点，用 A、D 加左塞或右塞。按 R 回到中杆。',
    'While bent, W and S move the tip up and down, and A and D add side. R goes back to the centre.',
  ],
  'lesson.spin.touch': [
    '在下方的白球上拖动红点，选择击球点。',
    'Drag the red dot on the white ball below to choose where the tip strikes.',
  ],
  'lesson.spin.demonstration': [
    '击打母球下部，它撞上目标球后会带着倒旋退回来。',
    'Struck low, the cue ball spins backwards and comes back from the contact.',
  ],
  'lesson.position.title': ['母球走位', 'Position'],
  'lesson.position.text': [
    '进球只是一半。先想好下一颗球，再用力度和杆法把母球送到好打的位置。',
    'The pot is half the shot. Pick your next ball first, then use pace and spin to leave the cue ball on it.',
  ],
  'lesson.position.touch': [
    '先想好下一颗球，再用力度和杆法把母球送过去。',
    'Pick your next ball first, then use pace and spin to land on it.',
  ],
  'lesson.position.demonstration': [
    '用低杆打进中袋，母球斜着拉回，正好叫到黑八。',
    'Draw takes the cue ball down the table and leaves it straight on the 8.',
  ],
  'drill.straight.title': ['直线球', 'Straight in'],
  'drill.straight.text': [
    '对准 1 号球的正中心，轻推进袋，母球停在圈内。',
    'Aim at the very centre of the 1 and roll it in. Leave the cue ball in the ring.',
  ],
  'drill.slightCut.title': ['小角度球', 'A slight cut'],
  'drill.slightCut.text': [
    '瞄 2 号球中心略偏右，让它的线指向底袋。',
    'Aim a little right of the 2’s centre, until its line points at the corner.',
  ],
  'drill.halfBall.title': ['半颗球', 'Half ball'],
  'drill.halfBall.text': [
    '瞄准 3 号球的左边缘，把它切进底袋，母球会自己弹进圈内。',
    'Aim at the left edge of the 3 to cut it in. The cue ball finds the ring by itself.',
  ],
  'drill.lag.title': ['轻推', 'A gentle roll'],
  'drill.lag.text': [
    '把母球直接滚进圈内。一边调力度，一边看辅助线末端的小圈。',
    'Roll the cue ball into the ring. As you set the power, the small circle shows where it will stop.',
  ],
  'drill.thereAndBack.title': ['一库折返', 'There and back'],
  'drill.thereAndBack.text': [
    '把母球打向前方的库边，让它弹回身后的圈内。碰库会损失不少速度。',
    'Bounce off the cushion ahead and back into the ring behind you. A cushion takes off pace.',
  ],
  'drill.potWithPace.title': ['进球并控力', 'Pot with pace'],
  'drill.potWithPace.text': [
    '打进 4 号球，只靠力度让母球吃一库后停在圈内。',
    'Pot the 4, and use pace alone to bring the cue ball off the cushion into the ring.',
  ],
  'drill.follow.title': ['高杆跟进', 'Follow'],
  'drill.follow.text': [
    '击打母球上部，打进 6 号球，让母球跟进到圈内。',
    'Strike the cue ball high. Pot the 6 and run through into the ring.',
  ],
  'drill.draw.title': ['低杆拉回', 'Draw'],
  'drill.draw.text': [
    '击打母球下部，稍加力打进 7 号球，把母球拉回圈内。',
    'Strike the cue ball low. Pot the 7 firmly and draw back into the ring.',
  ],
  'drill.side.title': ['加塞变线', 'Side'],
  'drill.side.text': [
    '垂直瞄向对面的库边，加右塞，母球碰库后会向右弹进圈内。',
    'Aim square at the far cushion with right side. The rebound turns right, into the ring.',
  ],
  'drill.stop.title': ['定杆', 'Stop shot'],
  'drill.stop.text': [
    '用中低杆打进 2 号球，让母球定在原地，接着就能打黑八。',
    'Strike just below centre to pot the 2 and stop dead, ready for the 8.',
  ],
  'drill.offTheCushion.title': ['一库走位', 'Off the cushion'],
  'drill.offTheCushion.text': [
    '略带高杆打进 3 号球，母球吃一库回到台面中间，叫到黑八。',
    'Pot the 3 with a little follow, and come off one cushion to land on the 8.',
  ],
  'drill.drawAcross.title': ['低杆叫位', 'Draw across'],
  'drill.drawAcross.text': [
    '用低杆把 11 号球打进中袋，母球斜着拉回，停到黑八身后。',
    'Pot the 11 in the middle with draw, and swing the cue ball back behind the 8.',
  ],
  'verdict.passed': ['漂亮！过关了。', 'Well played!'],
  'verdict.scratch': [
    '母球落袋或飞出了台面。调整力度或击球点，再试一次。',
    'You lost the cue ball. Change the power or the spin and try again.',
  ],
  'verdict.missedPot': [
    '没进。让目标球的线对准袋口中心，力度也要够。',
    'No pot. Point the object ball’s line at the middle of the pocket, with enough pace to get there.',
  ],
  'verdict.wrongPot': ['黑八还不能进，先把它留在台上。', 'The 8 has to stay on the table for now.'],
  'verdict.needsSpin': ['这一杆要用上旋转：按提示移动击球点。', 'This one needs spin: move the tip as the drill says.'],
  'verdict.tooSoft': ['力度小了，再加一点。', 'Too soft. Add a little power.'],
  'verdict.tooHard': ['力度大了，再轻一点。', 'Too hard. Take a little off.'],
  'verdict.offTarget': [
    '母球没停在圈内。调整击球点和力度，让辅助线的终点落进圈里。',
    'The cue ball missed the ring. Adjust spin and power until the guide ends inside it.',
  ],
} as const;
