from . import price_list as price_list
